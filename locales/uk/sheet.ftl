### Reading a spreadsheet, in plain text. A cause in small letters follows its row and column.

sheet-tab =
    .cards = Карти
    .help = Довідка
    .lists = Списки
sheet-step = Крок { $step }: { $header }
    .word = крок

sheet-at = Рядок { $row }: { $cause }
    .cell = Рядок { $row }, стовпець { $letter } «{ $header }»: { $cause }
    .letter = Рядок { $row }, стовпець { $letter }: { $cause }
    .header = Рядок { $row }, стовпець «{ $header }»: { $cause }
sheet-guess = { $cause } Може, «{ $guess }»?
sheet-and-more = Помилок може бути й більше. Спершу виправ ці.

sheet-unreadable = Бот не може прочитати цей файл як таблицю. Збережи його як .xlsx або .csv, без пароля.
sheet-too-large = Файл більший за { $limit } МБ.
    .unpacked = Розпакований файл більший за { $limit } МБ.
    .tabs = У файлі забагато аркушів. Можна до { $limit }.
    .rows = У таблиці забагато рядків. Можна до { $limit }.
    .columns = У таблиці забагато стовпців. Можна до { $limit }.
sheet-no-header = У таблиці немає рядка заголовків, як-от «Тип», «Назва» і «Що відбувається».
sheet-no-rows = Під заголовками немає жодної карти.
sheet-many-tabs = Карти є на кількох аркушах: { $tabs }. Збери їх на одному.

sheet-column-unknown = стовпця «{ $header }» не існує.
sheet-column-twice = «{ $header }» уже є у стовпці { $letter }. Для іншого кроку чи мови допиши до заголовка номер або код мови.
sheet-column-missing = бракує стовпця «{ $header }».
sheet-column-unread = бот не читає цей стовпець.
sheet-row-too-long = ця клітинка не має заголовка. Текст із комою чи крапкою з комою має бути в лапках.
sheet-empty = цю клітинку треба заповнити.
sheet-word-unknown = бот не розуміє «{ $text }».
    .list = бот не розуміє «{ $text }». Обери зі списку в таблиці, яку дає бот.
sheet-number = тут має бути ціле число від { $least } до { $most }, а не «{ $text }».
sheet-long = текст задовгий. Знаків: { $count }, а можна до { $limit }.
sheet-spoilt = редактор таблиць перетворив це на «{ $text }». Набери ще раз, з апострофом на початку.

deck-card-text = Текст: { $text }
deck-card-does = Дія: { $does }
deck-numbers-differ = ⚠️ «{ $card }»: числа в тексті не збігаються з дією карти.
deck-backup = Відредагований файл, що був тут, збережено як { $file }

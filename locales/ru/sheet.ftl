### Reading a spreadsheet, in plain text. A cause in small letters follows its row and column.

sheet-tab =
    .cards = Карты
    .help = Справка
    .lists = Списки
sheet-step = Шаг { $step }: { $header }
    .word = шаг

sheet-at = Строка { $row }: { $cause }
    .cell = Строка { $row }, столбец { $letter } «{ $header }»: { $cause }
    .letter = Строка { $row }, столбец { $letter }: { $cause }
    .header = Строка { $row }, столбец «{ $header }»: { $cause }
sheet-guess = { $cause } Может быть, «{ $guess }»?
sheet-and-more = Ошибок может быть и больше. Сначала исправь эти.

sheet-unreadable = Бот не может прочитать этот файл как таблицу. Сохрани его как .xlsx или .csv, без пароля.
sheet-too-large = Файл больше { $limit } МБ.
    .unpacked = Распакованный файл больше { $limit } МБ.
    .tabs = В файле слишком много листов. Можно до { $limit }.
    .rows = В таблице слишком много строк. Можно до { $limit }.
    .columns = В таблице слишком много столбцов. Можно до { $limit }.
sheet-no-header = В таблице нет строки заголовков, таких как «Тип», «Название» и «Что происходит».
sheet-no-rows = Под заголовками нет ни одной карты.
sheet-many-tabs = Карты есть на нескольких листах: { $tabs }. Собери их на одном.

sheet-column-unknown = столбца «{ $header }» не существует.
sheet-column-twice = «{ $header }» уже есть в столбце { $letter }. Для другого шага или языка допиши к заголовку номер или код языка.
sheet-column-missing = не хватает столбца «{ $header }».
sheet-column-unread = бот не читает этот столбец.
sheet-row-too-long = у этой ячейки нет заголовка. Текст с запятой или точкой с запятой должен быть в кавычках.
sheet-empty = эту ячейку нужно заполнить.
sheet-word-unknown = бот не понимает «{ $text }».
    .list = бот не понимает «{ $text }». Выбери из списка в таблице, которую даёт бот.
sheet-number = здесь должно быть целое число от { $least } до { $most }, а не «{ $text }».
sheet-long = текст слишком длинный. Знаков: { $count }, а можно до { $limit }.
sheet-spoilt = редактор таблиц превратил это в «{ $text }». Набери ещё раз, с апострофом в начале.

deck-card-text = Текст: { $text }
deck-card-does = Действие: { $does }
deck-numbers-differ = ⚠️ «{ $card }»: числа в тексте не совпадают с действием карты.
deck-backup = Отредактированный файл, который был здесь, сохранён как { $file }

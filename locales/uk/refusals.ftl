## Why nothing happened. Plain text, of at most 200 characters.

refusal-stale = Ця кнопка застаріла: гра вже пішла далі.
refusal-window-closed = Докидати вже пізно. Твої карти лишаються в тебе.
refusal-answered = Твоєї відповіді вже не потрібно. Чекаємо на інших.
refusal-not-your-move = Зараз не твій хід.
refusal-illegal = Так зараз ходити не можна.
refusal-repeated = Це натискання вже враховано.
refusal-away = За тебе грає комп’ютер. Спершу натисни «Я знову тут».
refusal-not-away = Ти вже в грі.
refusal-not-seated = Тебе немає за цим столом.
refusal-join-first = Спершу сядь за стіл: натисни «Я граю».
refusal-already-seated = Ти вже за столом.
refusal-kicked = Тебе прибрали з-за цього столу. Можеш сісти за наступний.
refusal-already-gone = Цього гравця вже немає за столом.
refusal-table-gone = Цього столу вже немає.
refusal-not-started = Гра ще не почалася.
refusal-started = Гра вже почалася. На наступну покличе команда /notify у групі.
refusal-invitation-open = У тебе вже є відкрите запрошення. Показати — /invite, скасувати — /stop.
refusal-invitation-begun = Ця гра вже почалася. Запросити друзів до своєї: /invite
refusal-invitation-ended = Ця гра вже закінчилася. Запросити друзів до своєї: /invite
refusal-invitation-replaced = Це посилання більше не діє. Попроси в хоста нове.
refusal-table-full = Вільних місць немає: за столом їх { $count }.
refusal-too-many-players = Для цієї гри вас забагато: місць лише { $count }.
refusal-too-few-players = Гравців замало, треба щонайменше { $count }. Поклич друзів або додай комп’ютер.
refusal-not-all-ready = Ще не всі відкрили бота й натиснули «Розпочати». Їхні імена — біля знака ⚠️.
refusal-too-many-tables = Ти вже за { $count ->
    [one] { $count } столом
    [few] { $count } столами
   *[many] { $count } столами
}, більше не можна. Звільни місце: /leave в особистому чаті.
refusal-solo-running = Гра з комп’ютером уже йде. Повернутися — /hand, закінчити — /leave.
refusal-outsider = Ця гра — лише для учасників групи, у якій її збирають.
refusal-join-in-group = Telegram не підтверджує, що ти в цій групі. Натисни «Я граю» в самій групі.
refusal-no-table = Зараз тут не грають. Зібрати гру: /play@{ $bot }
refusal-no-hands = Зараз ти не в грі. Зіграти з комп’ютером: /play
refusal-lobby-open = Гру вже збирають: шукай кнопку «Я граю» або надішли /join.
refusal-game-running = Тут уже грають. Показати стіл: /table
refusal-buttons-rest = Твій попередній стіл щойно лишився без тебе, тож для тебе ця кнопка кілька хвилин не працює. Надішли /play@{ $bot }
refusal-unknown-game = Не знаю такої гри. Спробуй: /play [{ $games }] [швидка] [кранч] [20хв]
refusal-not-its-option = Опція { $option } є лише в іншій грі: /play { $game } { $option }
refusal-bad-limit = Ліміт гри — цілі хвилини, від 1 до { $count }. Наприклад: 20хв
refusal-no-last-call = Цю гру не можна скоротити.
refusal-last-already = Цей раунд і так останній.
refusal-unknown-language = Такої мови я не знаю. Є такі: { $codes }.
refusal-unknown-button = Ця кнопка більше не працює.
refusal-not-your-question = Це запитання не до тебе.
refusal-old-question = Відтоді за столом дещо змінилося, тож я нічого не роблю. Надішли команду ще раз.
refusal-admins-only = Це можуть лише адміни групи.
refusal-host-only = Це можуть лише адміни групи або хост гри.
refusal-own-host-only = Це може лише хост цього столу.
refusal-no-own-table = Тут ця команда діє на твій власний стіл: його відкриває /invite. Для столу групи надішли її в групі.
refusal-host-or-idle = Зупинити гру можуть адміни групи або її хост. А якщо гру надовго покинуть — будь-хто.
refusal-rights-unknown = Не вдається перевірити твої права. Спробуй ще раз.
refusal-anonymous = Я не бачу, від кого це повідомлення. Скористайся кнопками або напиши від свого імені.
refusal-group-only = Ця команда працює лише в групі.
refusal-private-only = Ця команда працює лише в особистому чаті зі мною.
refusal-not-watching = Тебе й так немає в списку запрошень.
refusal-too-many-watchers = Список запрошень заповнено: місць у ньому { $count }.
refusal-record-gone = Цього запису вже немає: я зберігаю їх тиждень.
refusal-rematch-gone = Ця гра була надто давно. Почни нову: /play або /invite
refusal-too-fast = Зашвидко! Зачекай секунду й натисни ще раз.
refusal-too-soon = Кнопки щойно змінилися. Поглянь і натисни ще раз.
refusal-unreadable = Не можу прочитати збережені дані, але вони на місці. Якщо це стіл, адмін групи може відкласти його: /stop
refusal-crash = У мене стався збій, тож нічого не змінилося. Спробуй ще раз.

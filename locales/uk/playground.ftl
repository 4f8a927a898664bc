# The playground's web page. Plain text.

playground-title = Столик: пісочниця
playground-hint = Бот справжній, а Telegram — локальна імітація. Ти граєш за всіх.
playground-offline = Пісочницю зупинено.
playground-name = Ім’я
playground-language = Мова Telegram
playground-add-player = Додати гравця
playground-night = Вечір на двадцятьох
playground-night-about = Комп’ютер грає за 19 гостей, які записуються на ігровий вечір групи.
playground-group-title = Ігровий вечір
playground-members =
    { $count ->
        [one] { $count } учасник
        [few] { $count } учасники
       *[many] { $count } учасників
    }
playground-joins = { $name } приєднується до групи
playground-acting-as = Зараз ти:
playground-private-chat = чат із ботом
playground-not-started = Бот не зможе тобі писати, доки ти не натиснеш «Розпочати».
playground-start = Розпочати
playground-notified = Нові сповіщення
playground-commands = Команди
playground-message = Повідомлення
playground-attach = Прикріпити файл. Текст із поля стане підписом.
playground-send = Надіслати
playground-ok = Гаразд
playground-no-answer = Бот не відповів на це натискання.
playground-app = Мінізастосунок
playground-app-back = Назад
playground-app-close = Закрити застосунок
playground-may-write = Дозволити ботові надсилати тобі повідомлення?
playground-allow = Дозволити
playground-cancel = Скасувати
playground-writing-allowed = Тепер бот може тобі писати

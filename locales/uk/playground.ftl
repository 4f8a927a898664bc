# The playground's web page. Plain text.

playground-title = Столик: пісочниця
playground-hint = Справжній бот у локальній імітації Telegram. Ти граєш за всіх.
playground-offline = Пісочницю зупинено.
playground-name = Ім’я
playground-language = Мова Telegram
playground-add-player = Додати гравця
playground-group-title = Вечір ігор
playground-members =
    { $count ->
        [one] { $count } учасник
        [few] { $count } учасники
       *[many] { $count } учасників
    }
playground-joins = { $name } приєднується до групи
playground-acting-as = Зараз ти:
playground-private-chat = чат із ботом
playground-not-started = Бот не може сюди писати, доки ти не натиснеш «Розпочати».
playground-start = Розпочати
playground-notified = Нові повідомлення зі сповіщенням
playground-commands = Команди
playground-message = Повідомлення
playground-attach = Прикріпити файл
playground-send = Надіслати
playground-ok = Гаразд
playground-no-answer = Бот не відповів на це натискання.
playground-app = Мінізастосунок
playground-app-back = Назад
playground-app-close = Закрити застосунок

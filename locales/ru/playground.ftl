# The playground's web page. Plain text.

playground-title = Столик: песочница
playground-hint = Бот настоящий, а Telegram — локальная имитация. Ты играешь за всех.
playground-offline = Песочница остановлена.
playground-name = Имя
playground-language = Язык Telegram
playground-add-player = Добавить игрока
playground-night = Вечер на 20 человек
playground-night-about = Компьютер играет за 19 гостей, которые записываются на игровой вечер группы.
playground-group-title = Игровой вечер
playground-members =
    { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    }
playground-joins = { $name } вступает в группу
playground-acting-as = Сейчас ты:
playground-private-chat = чат с ботом
playground-not-started = Бот не сможет тебе писать, пока ты не нажмёшь «Запустить».
playground-start = Запустить
playground-notified = Новые уведомления
playground-commands = Команды
playground-message = Сообщение
playground-attach = Прикрепить файл. Текст из поля станет подписью.
playground-send = Отправить
playground-ok = ОК
playground-no-answer = Бот не ответил на это нажатие.
playground-app = Мини-приложение
playground-app-back = Назад
playground-app-close = Закрыть приложение
playground-may-write = Разрешить боту отправлять тебе сообщения?
playground-allow = Разрешить
playground-cancel = Отмена
playground-writing-allowed = Теперь бот может тебе писать

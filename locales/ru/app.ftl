### The Mini App. It also shows many texts of the chat.

# Plain text with no variables: the page has these before it has a connection.
app-page =
    .title = Столик
    .connecting = Раскладываем карты…
    .reconnecting = Восстанавливаем связь…
    .forged = Эта страница открывается из Telegram. Перейди в чат с ботом и нажми кнопку меню или 📱 под своими картами.
    .expired = Вход через Telegram действует сутки, и они истекли. Закрой приложение и открой заново. Если не поможет, перезапусти Telegram. А играть можно и в чате.
    .too-old = Браузер на этом устройстве слишком старый для приложения. Играй в чате с ботом: там та же игра.
    .unloaded = Приложение не загрузилось. Закрой его и открой заново или играй в чате с ботом.
    .too-many = Открыто слишком много окон приложения. Закрой лишние.
    .full = В приложении сейчас слишком много игроков. Играй в чате с ботом или подожди, пока освободится место.
    .tables = Мои столы
    .history = История
    .rules = Правила
    .hint = Подсказка
    .hinted = Совет компьютера
    .close = Закрыть
    .cancel = Отменить выбор
    .next = Играем дальше
    .rematch = Реванш
    .to-chat = Вернуться в чат
    .hand = Твои карты
    .you = ты
    .to-move = ходит
    .attacked = отбивает атаку
    .face-down = Карта рубашкой вверх
    .time-left = Время на ход
    .game-ends = До конца игры
    .not-asked = Сейчас не твой ход.
    .solo = Игра с компьютером
    .rivals = Соперники
    .fewer = Меньше соперников
    .more = Больше соперников
    .level = Уровень
    .easy = { level-easy }
    .hard = { level-hard }
    .length = Игра
    .variant = Вариант
    .deal = Раздать карты
    .friends = Чтобы играть с друзьями, отправь боту /invite или добавь его в группу.

app-no-seat = Ты не играешь за этим столом, или игра уже закончилась. Чтобы присоединиться, нажми «Я играю» в группе или открой приглашение.
app-lobby = Ты за столом. Как только в чате раздадут карты, игра появится здесь.
app-in-chat = В эту игру можно играть только в чате.
app-rematch-in-chat = Реванш и запись игры — в чате.
app-status =
    .lobby = Ждём раздачи
    .asked = Твой ход
app-round = Раунд { $round }
app-left = вне игры
app-deck = Колода
app-discards = Сброс
app-own-cards = { app-page.hand }
app-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }

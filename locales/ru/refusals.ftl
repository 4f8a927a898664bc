## Why nothing happened. Plain text, of at most 200 characters.

refusal-stale = Эта кнопка устарела: игра уже ушла вперёд.
refusal-window-closed = Подкидывать уже поздно. Твои карты остаются у тебя.
refusal-answered = Твой ответ уже не нужен. Ждём остальных.
refusal-not-your-move = Сейчас не твой ход.
refusal-illegal = Так сейчас ходить нельзя.
refusal-repeated = Это нажатие уже учтено.
refusal-away = За тебя играет компьютер. Сначала нажми «Я снова здесь».
refusal-not-away = Ты уже в игре.
refusal-not-seated = Тебя нет за этим столом.
refusal-join-first = Сначала сядь за стол: нажми «Я играю».
refusal-already-seated = Ты уже за столом.
refusal-kicked = Тебя убрали из-за этого стола. Можешь сесть за следующий.
refusal-already-gone = Этого игрока уже нет за столом.
refusal-table-gone = Этого стола уже нет.
refusal-not-started = Игра ещё не началась.
refusal-started = Игра уже началась. На следующую позовёт команда /notify в группе.
refusal-invitation-open = У тебя уже есть открытое приглашение. Показать — /invite, отменить — /stop.
refusal-invitation-begun = Эта игра уже началась. Пригласить друзей в свою: /invite
refusal-invitation-ended = Эта игра уже закончилась. Пригласить друзей в свою: /invite
refusal-invitation-replaced = Эта ссылка больше не работает. Попроси у хоста новую.
refusal-table-full = Свободных мест нет: за столом их { $count }.
refusal-too-many-players = Для этой игры вас слишком много: мест только { $count }.
refusal-too-few-players = Игроков мало, нужно хотя бы { $count }. Позови друзей или добавь компьютер.
refusal-not-all-ready = Ещё не все открыли бота и нажали «Начать». Их имена — возле знака ⚠️.
refusal-too-many-tables = Ты уже за { $count ->
    [one] { $count } столом
    [few] { $count } столами
   *[many] { $count } столами
}, больше нельзя. Освободи место: /leave в личном чате.
refusal-solo-running = Игра с компьютером уже идёт. Вернуться — /hand, закончить — /leave.
refusal-outsider = Эта игра — только для участников группы, в которой её собирают.
refusal-join-in-group = Telegram не подтверждает, что ты в этой группе. Нажми «Я играю» в самой группе.
refusal-no-table = Сейчас здесь не играют. Собрать игру: /play@{ $bot }
refusal-no-hands = Сейчас ты не в игре. Сыграть с компьютером: /play
refusal-lobby-open = Игру уже собирают: ищи кнопку «Я играю» или отправь /join.
refusal-game-running = Здесь уже играют. Показать стол: /table
refusal-buttons-rest = Твой прошлый стол только что остался без тебя, поэтому для тебя эта кнопка несколько минут не работает. Отправь /play@{ $bot }
refusal-unknown-game = Не знаю такой игры. Попробуй: /play [{ $games }] [быстрая] [кранч] [20мин]
refusal-not-its-option = Опция { $option } есть только в другой игре: /play { $game } { $option }
refusal-bad-limit = Лимит игры — целые минуты, от 1 до { $count }. Например: 20мин
refusal-no-last-call = Эту игру нельзя сократить.
refusal-last-already = Этот раунд и так последний.
refusal-unknown-language = Такого языка я не знаю. Есть такие: { $codes }.
refusal-unknown-button = Эта кнопка больше не работает.
refusal-not-your-question = Этот вопрос не к тебе.
refusal-old-question = С тех пор за столом кое-что изменилось, поэтому я ничего не делаю. Отправь команду ещё раз.
refusal-admins-only = Это могут только админы группы.
refusal-host-only = Это могут только админы группы или хост игры.
refusal-own-host-only = Это может только хост этого стола.
refusal-no-own-table = Здесь эта команда действует на твой собственный стол: его открывает /invite. Для стола группы отправь её в группе.
refusal-host-or-idle = Остановить игру могут админы группы или её хост. А если игру надолго забросят — кто угодно.
refusal-rights-unknown = Не получается проверить твои права. Попробуй ещё раз.
refusal-anonymous = Я не вижу, от кого это сообщение. Воспользуйся кнопками или напиши от своего имени.
refusal-group-only = Эта команда работает только в группе.
refusal-private-only = Эта команда работает только в личном чате со мной.
refusal-not-watching = Тебя и так нет в списке приглашений.
refusal-too-many-watchers = Список приглашений заполнен: мест в нём { $count }.
refusal-record-gone = Этой записи уже нет: я храню их неделю.
refusal-rematch-gone = Эта игра была слишком давно. Начни новую: /play или /invite
refusal-too-fast = Слишком быстро! Подожди секунду и нажми ещё раз.
refusal-too-soon = Кнопки только что сменились. Взгляни и нажми ещё раз.
refusal-unreadable = Не могу прочитать сохранённые данные, но они на месте. Если это стол, админ группы может отложить его: /stop
refusal-crash = У меня произошёл сбой, поэтому ничего не изменилось. Попробуй ещё раз.

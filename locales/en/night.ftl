### Game nights, in the chat and in the Mini App.

night-title = 🌙 Game night
night-label = 🌙 The coming night
    .running = 🌙 The night that is on
night-place = heat { $heat }, table { $table }
    .final = the final
night-pitch = Three heats at small tables, then a final of the best four. About half an hour.
night-when = 🕒 { $when }
night-zone = 🌐 { $time } in { $zone }
night-weekly = 🔁 Every week
night-pick-time = 🕒 When? The host taps a time ({ $zone }), or types one: <code>/night@{ $bot } fri 19:30</code>
night-no-time = 🕒 The host has yet to choose a time.
night-move = 🕒 To move the night, tap a time ({ $zone }), or type one: <code>/night@{ $bot } fri 19:30</code>
night-coming = <b>Coming: { $count }</b>
night-nobody = Nobody has signed up yet.
night-more = …and { $count } more
night-here = <b>Here: { $here } of { $count }</b>
night-awaited = <b>Waiting for:</b>
night-stage =
    .sign-up = Sign-up is open
    .roll-call = Roll call
    .heat = Heat { $heat } of { $heats }
    .break = After heat { $heat } of { $heats }
    .final = The final
    .over = The night is over
night-countdown = ⏳ Cards are dealt { $when }
    .plain = at { $time } UTC
night-countdown-final = ⏳ The final begins { $when }
    .plain = at { $time } UTC
night-table = ▶️ { $table }. { $names }
    .over = ✅ { $table }. { $names }
night-tables-open = ▶️ Tables in play: { $tables }
night-tables-over = ✅ Finished: { $tables }
night-table-name = Table { $table }
night-standings = <b>Standings</b>
night-row = { $rank }. { $name } — { $points }
    .final = { $rank }. { $name } — { $points }, final
    .left = { $rank }. { $name } — { $points }, left
night-rule = <i>A heat gives { $most } for first place, down to 0 for last. Ties: more wins, then stronger rivals, then the earlier sign-up.</i>
    .final = <i>The final decides the top places. Ties: more heat wins, then stronger rivals, then the earlier sign-up.</i>
night-own =
    .signed-up = ✅ You are signed up. When it starts, I’ll ask you to tap Here.
    .moved = 📣 <b>The plan has changed.</b> You are still signed up.
    .reminded = ⏰ <b>We start soon.</b> I’ll ask you to tap Here.
    .expected = 👉 <b>We’re starting!</b> Tap Here to get your cards.
    .here = ✅ You are here. Waiting for the others.
    .absent = 💤 You are sitting out. Tap Here to play on.
    .busy = ⚠️ You sit at too many tables to get another. /leave one to play on.
    .next = You play from the next heat.
    .waiting = Your table is done. Your next cards come by themselves.
    .last = The heats are over for you. The best four play the final.
    .watching = The best four are playing for the title.
    .too-late = The last heat has been dealt without you.
night-own-place = Your place: { $rank } of { $count }.
night-champion = { $name } wins the night!
night-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
night-ended =
    .one-table = Too few are here for heats, so they play one ordinary table.
    .one-table-apart = Too few are here for heats, so they play one table, in their private chats.
    .too-few = The night is off: fewer than two people are here.
    .missed = The night is missed: the bot was down when it should have started.
    .expired = The night is off: nobody has chosen a time for it.
    .stopped = The night is cancelled.
    .deserted = The night is over: everyone has left.
night-series-over = Nobody has come two weeks in a row, so I post no more weekly nights. /night starts them again.
night-kicked = 🥾 The host or an admin has removed you from this night.
night-joined = You are signed up!
    .here = You are in! Your cards come in private chat.
night-left = 🚪 You are out of this night.
night-ask-stop = ⏹ Cancel the night? Those who have signed up will be told.
    .running = ⏹ Stop the night? All its games end, and there is no champion.
night-ask-kick = 🥾 Remove { $name } from the night? They will be told, and cannot come back to it.
night-ask-kick-who = 🚪 Who should leave the night?
night-ask-leave = 🚪 Leave the night? You keep your points, and can come back for a later heat.
    .sign-up = 🚪 Drop out of the night?
night-leaves-too = You get no points for this table, and sit out until you come back to the night.
night-kick-done = 🥾 { $name } is out of the night.
night-suggestion = 🌙 More of you? /night@{ $bot }
night-mark =
    .expected = not here yet
    .absent = sitting out
night-option-time = Time
    .about = In { $zone }. Any other time can be typed in the group, after /night.
night-skip-week = Cancel only this week
button-night = 🌙 More of you? Game night now
button-night-join = 🙋 I’m in
button-night-leave = Can’t come
button-night-here = 🙋 Here
button-night-manage = ⚙️ Change
button-night-start = ▶️ Deal now
button-night-now = Now
button-night-soon = In { $count } min
button-night-cancel = ⏹ Cancel the night
button-night-stop = Yes, cancel it
    .series = Every week
    .week = Only this week
button-night-leave-yes = Leave the night
button-night-standings = 📊 Standings
button-night-next-table = Next table ›
button-night-again = 🌙 Another night

## Time zones

timezone-group = 🌐 This group’s time zone is <b>{ $zone }</b>, where it is now { $time }.
timezone-own = 🌐 Your time zone is <b>{ $zone }</b>, where it is now { $time }.
timezone-how = To change it, name a zone or its city: <code>{ $command } Europe/Warsaw</code>
timezone-night-stays = The night that is scheduled starts at the same moment as before.

## The pages of /top

top-rating = ⭐ <b>Rating</b>
top-rating-about = <i>Every place at the table counts, and so does the strength of your rivals. Everyone starts at { $start }.</i>
top-rating-place = { $rank }. { $name } — { $rating }
top-champions = 🌙 <b>Champions of game nights</b>
top-champions-none = Nobody yet. To hold a night: /night@{ $bot }
top-champion = { $date } { $game } { $name }
button-rating = ⭐ Rating
button-champions = 🌙 Champions

## Words after /night

# Each line has a meaning, as `night_words.py` reads it, and then its words, with no apostrophes.
night-words =
    skip = on this the a an of and for game please oclock st nd rd th
    at = at
    in = in after
    minutes = m min mins minute minutes
    hours = h hr hrs hour hours
    days = d day days
    0.5 = half
    am = am morning
    pm = pm afternoon evening
    late = night
    12:00 = noon midday
    now = now
    today = today
    today pm = tonight
    tomorrow = tomorrow tmrw tmr
    next = next
    weekly = weekly every each week
    weekday0 = mon monday
    weekday1 = tue tues tuesday
    weekday2 = wed weds wednesday
    weekday3 = thu thur thurs thursday
    weekday4 = fri friday
    weekday5 = sat saturday
    weekday6 = sun sunday
    weekly weekday0 = mondays
    weekly weekday1 = tuesdays
    weekly weekday2 = wednesdays
    weekly weekday3 = thursdays
    weekly weekday4 = fridays
    weekly weekday5 = saturdays
    weekly weekday6 = sundays

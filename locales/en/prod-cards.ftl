### The cards of Prod Down, as plain text. In an effect, $count is the card's count in deck.toml.

category-backend = Backend
category-frontend = Frontend
category-infra = Infra
category-security = Security

-bug-effect = Attack with it, or throw it in on an attack. A Tool of the same category clears it.
-tool-effect = Clears every Bug of its category in the attack stack.

## Bugs

card-backend_bug_1 =
    .name = Null Pointer
    .effect = { -bug-effect }
    .quip = There is nothing here, and it is furious.

card-backend_bug_2 =
    .name = Memory Leak
    .effect = { -bug-effect }
    .quip = It is not leaking. It is collecting.

card-backend_bug_3 =
    .name = Race Condition
    .effect = { -bug-effect }
    .quip = “Race condition.” “Who’s there?” “Knock knock.”

card-backend_bug_4 =
    .name = Deadlock
    .effect = { -bug-effect }
    .quip = After you. No, no, after you.

card-backend_bug_5 =
    .name = N+1 Query
    .effect = { -bug-effect }
    .quip = One trip to the shop for each pea.

card-backend_bug_6 =
    .name = Infinite Loop
    .effect = { -bug-effect }
    .quip = Lather, rinse, repeat. Nobody said stop.

card-backend_bug_7 =
    .name = Time Zones
    .effect = { -bug-effect }
    .quip = It will be fixed by yesterday, your time.

card-backend_bug_8 =
    .name = Off by One
    .effect = { -bug-effect }
    .quip = Top three bugs: this one is fourth.

card-backend_bug_9 =
    .name = Bad Migration
    .effect = { -bug-effect }
    .quip = The data flew south and never wrote back.

card-frontend_bug_1 =
    .name = Broken Layout
    .effect = { -bug-effect }
    .quip = Moved it one pixel. The footer left the country.

card-frontend_bug_2 =
    .name = undefined
    .effect = { -bug-effect }
    .quip = Dear undefined, we value you as a person.

card-frontend_bug_3 =
    .name = z-index War
    .effect = { -bug-effect }
    .quip = I see your 9999 and raise you a nine.

card-frontend_bug_4 =
    .name = CORS Error
    .effect = { -bug-effect }
    .quip = Your name is not on the list.

card-frontend_bug_5 =
    .name = White Screen
    .effect = { -bug-effect }
    .quip = Our cleanest design yet.

card-frontend_bug_6 =
    .name = Stale Cache
    .effect = { -bug-effect }
    .quip = Have you tried refreshing harder?

card-frontend_bug_7 =
    .name = Only in Safari
    .effect = { -bug-effect }
    .quip = It thinks different.

card-frontend_bug_8 =
    .name = Endless Spinner
    .effect = { -bug-effect }
    .quip = Almost there since Tuesday.

card-frontend_bug_9 =
    .name = Bloated Bundle
    .effect = { -bug-effect }
    .quip = Forty megabytes, but what a button.

card-infra_bug_1 =
    .name = It’s DNS
    .effect = { -bug-effect }
    .quip = We ruled it out first. It was DNS.

card-infra_bug_2 =
    .name = Disk Full
    .effect = { -bug-effect }
    .quip = Mostly with warnings about low disk space.

card-infra_bug_3 =
    .name = OOM Killer
    .effect = { -bug-effect }
    .quip = Nothing personal. You were just the biggest.

card-infra_bug_4 =
    .name = Bad Gateway
    .effect = { -bug-effect }
    .quip = Not a bad gateway, just misunderstood.

card-infra_bug_5 =
    .name = Crash Loop
    .effect = { -bug-effect }
    .quip = Fall down seven times, restart eight.

card-infra_bug_6 =
    .name = YAML Indent
    .effect = { -bug-effect }
    .quip = One small space for man, one giant outage.

card-infra_bug_7 =
    .name = Cloud Bill
    .effect = { -bug-effect }
    .quip = The only thing that really scaled.

card-infra_bug_8 =
    .name = Region Down
    .effect = { -bug-effect }
    .quip = The status page is hosted there too.

card-infra_bug_9 =
    .name = Backhoe
    .effect = { -bug-effect }
    .quip = The natural predator of fibre.

card-security_bug_1 =
    .name = SQL Injection
    .effect = { -bug-effect }
    .quip = You may feel a slight DROP.

card-security_bug_2 =
    .name = XSS
    .effect = { -bug-effect }
    .quip = A warm welcome to our new user, alert(1).

card-security_bug_3 =
    .name = admin:admin
    .effect = { -bug-effect }
    .quip = After the breach we made it admin1.

card-security_bug_4 =
    .name = Leaked Key
    .effect = { -bug-effect }
    .quip = We believe in open source. Very open.

card-security_bug_5 =
    .name = Phishing
    .effect = { -bug-effect }
    .quip = The prince seemed so sincere.

card-security_bug_6 =
    .name = Zero-Day
    .effect = { -bug-effect }
    .quip = Also our count of days without incident.

card-security_bug_7 =
    .name = DDoS
    .effect = { -bug-effect }
    .quip = A million new users, all of them toasters.

card-security_bug_8 =
    .name = Ransomware
    .effect = { -bug-effect }
    .quip = At last, everything is encrypted at rest.

card-security_bug_9 =
    .name = Open Bucket
    .effect = { -bug-effect }
    .quip = Backed up by strangers worldwide.

## Tools

card-backend_tool_1 =
    .name = Debugger
    .effect = { -tool-effect }
    .quip = A whodunnit where you done it.

card-backend_tool_2 =
    .name = Unit Tests
    .effect = { -tool-effect }
    .quip = All green, once you skip the red ones.

card-backend_tool_3 =
    .name = Profiler
    .effect = { -tool-effect }
    .quip = Found the bottleneck. It is the whole bottle.

card-backend_tool_4 =
    .name = Logs
    .effect = { -tool-effect }
    .quip = “here”, “here 2”, “WHY”.

card-backend_tool_5 =
    .name = Rubber Duck
    .effect = { -tool-effect }
    .quip = Has solved more tickets than the whole team.

card-frontend_tool_1 =
    .name = DevTools
    .effect = { -tool-effect }
    .quip = Fixed! Just never reload the page.

card-frontend_tool_2 =
    .name = TypeScript
    .effect = { -tool-effect }
    .quip = Any problem can be solved. With any.

card-frontend_tool_3 =
    .name = Linter
    .effect = { -tool-effect }
    .quip = The house is on fire, and you missed a semicolon.

card-frontend_tool_4 =
    .name = Flexbox
    .effect = { -tool-effect }
    .quip = Centred a div. Taking the rest of the day off.

card-frontend_tool_5 =
    .name = Polyfill
    .effect = { -tool-effect }
    .quip = Teaches an old browser new tricks.

card-infra_tool_1 =
    .name = Reboot
    .effect = { -tool-effect }
    .quip = Ten years of training. Off, then on.

card-infra_tool_2 =
    .name = Backup
    .effect = { -tool-effect }
    .quip = Perfectly safe until you try to restore it.

card-infra_tool_3 =
    .name = Rollback
    .effect = { -tool-effect }
    .quip = Boldly going where we were an hour ago.

card-infra_tool_4 =
    .name = Monitoring
    .effect = { -tool-effect }
    .quip = Now we go down with beautiful charts.

card-infra_tool_5 =
    .name = Autoscaling
    .effect = { -tool-effect }
    .quip = Why fix one server when you can rent fifty?

card-security_tool_1 =
    .name = Firewall
    .effect = { -tool-effect }
    .quip = Keeps out hackers, customers and you.

card-security_tool_2 =
    .name = Two-Factor
    .effect = { -tool-effect }
    .quip = Something you forgot and something you lost.

card-security_tool_3 =
    .name = Pentest
    .effect = { -tool-effect }
    .quip = Burglary, with an invoice.

card-security_tool_4 =
    .name = Security Patch
    .effect = { -tool-effect }
    .quip = “Remind me tomorrow” finally ran out.

card-security_tool_5 =
    .name = Password Vault
    .effect = { -tool-effect }
    .quip = Its password is on the sticky note.

## Senior Dev

card-senior_dev =
    .name = Senior Dev
    .effect = Instead of defending, pass the whole attack stack to the next player.
    .quip = “This will be a great learning opportunity for you.”

## Features

card-hotfix =
    .name = Hotfix
    .effect =
        { $count ->
            [one] Discard your newest table Bug.
           *[other] Discard your { $count } newest table Bugs.
        }
    .quip = // temporary, remove in 2014

card-refactoring =
    .name = Refactoring
    .effect = Discard all your table Bugs.
    .quip = It started with renaming one variable.

card-git_blame =
    .name = git blame
    .effect =
        { $count ->
            [one] Move your newest table Bug to another player.
           *[other] Move your { $count } newest table Bugs to another player.
        }
    .quip = Blameless culture, with receipts.

card-code_review =
    .name = Code Review
    .effect = Look at another player’s hand and discard one card from it.
    .quip = Looks good to me. Just 47 small things.

card-stack_overflow =
    .name = Stack Overflow
    .effect = Take any Bug or Tool from the discard pile, for all to see.
    .quip = This card was closed as a duplicate.

card-coffee =
    .name = Coffee
    .effect =
        { $count ->
            [one] Draw a card, even above 6, then take another action.
           *[other] Draw { $count } cards, even above 6, then take another action.
        }
    .quip = The only dependency we update daily.

card-headhunter =
    .name = Headhunter
    .effect =
        { $count ->
            [one] Take a random card from another player’s hand.
           *[other] Take { $count } random cards from another player’s hand.
        }
    .quip = “Hi FIRST_NAME, your profile really stood out.”

card-code_freeze =
    .name = Code Freeze
    .effect = Nobody can attack you until your next turn. Senior Dev and card effects still reach you.
    .quip = Nobody move, and nobody gets paged.

card-meeting =
    .name = Meeting
    .effect = Another player loses their next turn and draws nothing for it.
    .quip = This card could have been an email.

## Chaos

card-friday_deploy =
    .name = Friday Deploy
    .effect =
        { $count ->
            [one] Everyone gets a table Bug. You too.
           *[other] Everyone gets { $count } table Bugs. You too.
        }
    .quip = It’s a tiny change. Have a great weekend!

card-audit =
    .name = Audit
    .effect = Name a category. Everyone discards a Tool of it, or gets a Bug if they have none.
    .quip = Quick, everyone look documented.

card-merge_conflict =
    .name = Merge Conflict
    .effect = Everyone passes their hand to the next player.
    .quip = Yours, theirs, and now nobody’s.

card-reorg =
    .name = Reorg
    .effect = Everyone passes their table Bugs to the next player.
    .quip = Same fires, new org chart.

card-force_push =
    .name = Force Push
    .effect = Swap table Bugs with another player.
    .quip = History is written by whoever pushes last.

card-budget_cuts =
    .name = Budget Cuts
    .effect =
        { $count ->
            [one] Everyone discards a random card.
           *[other] Everyone discards { $count } random cards.
        }
    .quip = Good news: there will be pizza. One.

card-hype =
    .name = Hype
    .effect =
        { $count ->
            [one] Whoever is still in with the most Reputation gets a Bug. In a tie, they all do.
           *[other] Whoever is still in with the most Reputation gets { $count } Bugs. In a tie, they all do.
        }
    .quip = We put AI in it. Nobody knows where.

card-rm_rf =
    .name = rm -rf
    .effect =
        { $count ->
            [one] Everyone discards their hand and draws a card.
           *[other] Everyone discards their hand and draws { $count } cards.
        }
    .quip = Odd. That is taking a while for one folder.

card-rewrite =
    .name = Full Rewrite
    .effect = All table Bugs are discarded, yours and everyone else’s.
    .quip = This time we will get it right. Again.

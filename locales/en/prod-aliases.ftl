### What else finds an article of Prod Down in /rules. Commas or lines part the names.
### Case, punctuation, spaces and the order of words do not count, and any language finds it.

prod-aliases-game = production, prod is down

## Topics. A line holds the forms of one word, and the article uses at least one of them.

prod-aliases-play =
    turn, turns
    round, rounds
    hand, hands
    deck
    draw, a draw, drawing, tie
    skip, skip the turn, skipping
    discard, discards, discard pile
    table, table bug, table bugs, third bug
    out, go out, going out, be out, knocked out, 💀
    reputation, rep, ⭐
    legend, legend of production
prod-aliases-attack =
    attack, attacks, attacking, attacker
    stack, attack stack
    target
    throw in, throw, throwing in, throw in a bug
    pass, passing
    defence, defense, defend, defending
    clear, clears, clear a bug
    accept, accept a bug, accept the bug, accept and go out
    compensation, compensation card
prod-aliases-details =
    time, timer, timeout
    new cards, new hands, new hands for all, redeal
prod-aliases-crunch =
    probation, 🔰
    legacy, legacy code, legacy Bugs
    deadline, lap, laps, overdue
prod-aliases-tips = tip, tips
prod-aliases-anatomy =
    how to read a card
    type, card type
    effect
prod-aliases-cards = cards, card
prod-aliases-categories = category, categories

## Types and categories. Any name of a type, with any name of a category, finds those cards.

prod-aliases-bug = bug, bugs, 🔴, 🐞
prod-aliases-tool = tool, tools, 🔵, 🛡
prod-aliases-feature = feature, features, 🟢
prod-aliases-chaos = chaos, chaos card, chaos cards, 🟡
# Only with a category, as on buttons.
prod-aliases-with-category =
    .bug = throw in, accept, accept the bug
    .tool = clear
prod-aliases-backend = back
prod-aliases-frontend = front
prod-aliases-infra = infrastructure
prod-aliases-security = sec, infosec

## Cards, by their ids in deck.toml

prod-aliases-senior_dev = senior, seniors, senior devs, senior developer, sr dev, 🧙

prod-aliases-hotfix = hotfixes, fix
prod-aliases-refactoring = refactor
prod-aliases-git_blame = blame
prod-aliases-code_review = review
prod-aliases-stack_overflow = overflow
prod-aliases-coffee = coffee break
prod-aliases-headhunter = hunter, recruiter
prod-aliases-code_freeze = freeze, frozen, 🧊
prod-aliases-meeting = meetings, call, 💤

prod-aliases-friday_deploy = friday, deploy, deploy on friday
prod-aliases-audit = auditor
prod-aliases-merge_conflict = merge, conflict
prod-aliases-reorg = reorganisation, reorganization
prod-aliases-force_push = force, push, push -f
prod-aliases-budget_cuts = budget, budget cut, cuts
prod-aliases-hype = hype train
prod-aliases-rm_rf = rm
prod-aliases-rewrite = rewrite from scratch, from scratch

prod-aliases-backend_bug_1 = null, npe
prod-aliases-backend_bug_2 = leak
prod-aliases-backend_bug_3 = race
prod-aliases-frontend_bug_2 = undef
prod-aliases-frontend_bug_4 = cors
prod-aliases-frontend_bug_7 = safari
prod-aliases-infra_bug_1 = dns
prod-aliases-infra_bug_3 = oom
prod-aliases-infra_bug_5 = crash
prod-aliases-security_bug_1 = injection, sql
prod-aliases-security_bug_6 = 0-day
prod-aliases-security_bug_7 = dos
prod-aliases-backend_tool_2 = tests
prod-aliases-frontend_tool_1 = developer tools
prod-aliases-frontend_tool_2 = ts
prod-aliases-frontend_tool_4 = flex
prod-aliases-security_tool_1 = waf

### Prod Down in /rules. A .title is a button.

prod-rules =
    Throw Bugs at each other’s production and fend off theirs with Tools.

    <b>Three Bugs and you are out.</b> The last player standing wins the round.

    For 2 to 8 players.
prod-rules-play =
    🎯 <b>How to play</b>

    Everyone gets 6 cards. On your turn, do <b>one</b> thing:
    • attack someone with 🔴 Bugs;
    • play a 🟢 Feature or 🟡 Chaos;
    • skip.
    Then draw from the deck, up to a hand of 6. A skip draws one card at most. Played cards go to the discard pile, which is open to all.

    With a <b>third Bug</b> on your table you are out until the next round.

    The last player in gains 1 ⭐ Reputation; with nobody left, it is a draw. The first to 3 is the <b>Legend of Production</b>; shorter games go to 1 or 2.
    .title = 🎯 How to play
prod-rules-attack =
    ⚔️ <b>An attack</b>

    <b>1.</b> Play 1 or 2 Bugs of one category on another player.
    <b>2.</b> If it was one, anyone else may throw in a second, of any category, or pass.
    <b>3.</b> The target defends: one 🔵 Tool clears every Bug of its category.
    <b>4.</b> They must accept the rest, which land on their table one by one. Each brings a card in compensation, if the hand has fewer than 6.

    In place of a defence, <b>Senior Dev</b> passes the whole stack to the next player, even if that is the attacker.
    .title = ⚔️ An attack
prod-rules-details =
    🔍 <b>Fine print</b>

    • A Bug from a Feature or Chaos is no attack: no defence, no compensation.
    • Senior Dev works only as your first answer, and never counts as a Tool.
    • A Tool drawn in compensation may clear the second Bug.
    • If the last players go out together, the round is a draw.
    • If everyone skips in a row with a full hand, all get new cards.
    • When time runs out, your turn is skipped, and a defence plays your matching Tools.
    • A time limit or /last makes a round the last; then the most ⭐ wins. Ties go to whoever outlasted more rivals.
    .title = 🔍 Fine print
prod-rules-crunch =
    ⏰ <b>Crunch</b>

    A table option for a large or hurried game. It is Stolyk’s own, not part of the game’s rules.

    🔰 <b>Probation.</b> Until your first turn of a round, a third Bug is discarded instead.
    💀 <b>Legacy.</b> Once out, you keep your table Bugs and may throw them in.
    ⏰ <b>Deadline.</b> After the third lap and each later one, everyone gets a Bug, unless that would put out all who are left.
    .title = ⏰ Crunch
prod-rules-tips =
    💡 <b>Tips</b>

    • Keep Senior Dev for the attack that would finish you.
    • The discard pile is open. Strike in a category whose Tools are gone.
    • Two Bugs of different categories take two Tools, so throw in.
    • Notice who is collecting Bugs of one category.
    • Team up on whoever leads in Reputation.
    • Two Bugs is not the end: a single card can change everything.
    .title = 💡 Tips
prod-rules-anatomy =
    🖼 <b>How to read a card</b>

    <b>1. Type</b>, in a word and a colour: 🔴 Bug, 🔵 Tool, 🟢 Feature, 🟡 Chaos.
    <b>2. Category</b>, on Bugs and Tools only. A Tool clears Bugs of the same one.
    <b>3. Name.</b> On a Bug or Tool it is just for fun.
    <b>4. Effect:</b> what the card does.
    .title = 🖼 Card anatomy
prod-rules-cards =
    { $count ->
        [one] 🃏 <b>The deck: { $count } card</b>
       *[other] 🃏 <b>The deck: { $count } cards</b>
    }
    .title = 🃏 All cards
prod-rules-bug =
    <b>Bugs in the deck: { $count }</b>
    You attack with these. Only the category matters.
    .title = 🔴 Bugs
prod-rules-tool =
    <b>Tools in the deck: { $count }</b>
    Each clears the attacking Bugs of its category.
    .title = 🔵 Tools
prod-rules-feature =
    <b>Features in the deck: { $count }</b>
    Play one on your turn, instead of attacking.
    .title = 🟢 Features
prod-rules-chaos =
    <b>Chaos cards in the deck: { $count }</b>
    Played like Features, but they may hit you too.
    .title = 🟡 Chaos
prod-rules-categories =
    🗂 <b>Categories</b>

    Every Bug and Tool has a category. A Tool clears only the Bugs of its own.
    .title = 🗂 Categories
prod-rules-category =
    🗂 <b>Category: { $category }</b>

    Its Bugs are cleared only by its Tools.
prod-rules-kind =
    .bug = Attack with one or two of these, or throw one in on another player’s attack. Any { $category } Tool clears them. The names differ, but all play alike.
    .tool = When you are attacked, one of these clears every { $category } Bug in the attack stack. The names differ, but all play alike.

## Plain text, also drawn on pictures

prod-rules-type =
    .bug = Bug
    .tool = Tool
    .senior_dev = Defence
    .feature = Feature
    .chaos = Chaos
prod-rules-part =
    .type = Type and its colour
    .category = Category
    .name = Name
    .effect = What it does

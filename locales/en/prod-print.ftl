### The sheet of rules in a printed deck. Each attribute is a paragraph, and no emoji is printed.

prod-print-rules =
    .goal = <b>The goal.</b> 2 to 8 players throw Bugs at each other’s production. A third Bug in front of you puts you out of the round. The last one left gains a Reputation token, and the first to have 3 is the Legend of Production. For a quick game, play to 1 or 2.
    .cards = <b>The cards.</b> The badge at the top left gives a card’s type: Bug (red), Tool (blue), Feature (green) or Chaos (yellow). Bugs and Tools have a category at the top right, and only that matters in play.
    .round = <b>A round.</b> Shuffle all the cards, and deal 6 to each player. A volunteer starts, and play goes clockwise. The next player clockwise starts the next round. Hands are secret, but the discard pile is open. When the deck runs out, shuffle the discards into a new one.
    .turn =
        <b>On your turn, do one thing:</b>
        • attack another player, and then draw up to 6 cards;
        • play a Feature or Chaos, discard it, and draw up to 6;
        • skip, and draw one card if you hold fewer than 6.
    .attack =
        <b>An attack</b>
        1. Play 1 or 2 Bugs of one category on a player who is still in.
        2. If it is a single Bug, any third player may throw in one more, of any category. The quickest does.
        3. The target may play Tools. One Tool clears all Bugs of its category, and they are discarded with it.
        4. The target accepts the rest one at a time, oldest first, and lays them in front of them. For each they draw a card if they hold fewer than 6. A Tool drawn this way can still clear the second Bug.
    .senior = <b>Senior Dev.</b> Play it as your first answer to an attack, and the whole stack goes to the next player clockwise, even the attacker. Nobody throws in again. It does not count as a Tool.
    .out = <b>Going out.</b> With a third Bug you are out at once: discard your hand and your Bugs, and sit out the round. If the last players go out together, nobody gains Reputation.
    .effects = <b>Features and Chaos.</b> A card reaches only players who are still in, clockwise from whoever plays it. Do all that it says, and only then see who is out. A Bug that a card gives is no attack: take the one nearest the top of the deck, or else of the discards, with no defence and no card for it.
    .reputation = <b>If a card changes Reputation,</b> nobody falls below 0. Whoever has reached the goal when the card is done wins at once. Among equals, the one who has outlasted more rivals wins.
    .standstill = <b>A standstill.</b> If everyone skips in a row with 6 cards or more, all discard their hands and draw 6.

// The shapes of frames.py and requests.py, which say what the fields mean.

/**
 * @typedef {{label: string} & Record<string, string | number>} Face
 * @typedef {Record<string, Face>} Faces
 * @typedef {"chip" | "small" | "held" | "brief" | "row" | "full"} Size
 *
 * @typedef {object} Choice
 * @property {string} spot
 * @property {string} [move]
 * @property {string} [step]
 * @property {string} [why]
 * @property {string} [label]
 * @property {string} [icon]
 * @property {string} [sign]
 * @property {string[]} [cards]
 * @property {"primary" | "danger"} [style]
 *
 * @typedef {{ask: string, choices: Choice[], raised?: string[], shows?: string}} DrawnStep
 * @typedef {{card: string, kind: string}} Held
 * @typedef {{icon: string, value: string, label: string}} Figure
 * @typedef {{name: string, label: string}} Offer
 *
 * @typedef {{name: string, short: string, initials: string, hue: number, shape: number}} Portrait
 * @typedef {Portrait & Side} DrawnSeat
 *
 * @typedef {object} Side
 * @property {Figure[]} figures
 * @property {Figure[]} marks
 * @property {string[]} cards
 * @property {string} cards_label
 * @property {number} slots
 * @property {"" | "to-move" | "attacked" | "out"} role
 *
 * @typedef {object} Pile
 * @property {string} spot
 * @property {string} label
 * @property {number | null} count
 * @property {(string | null)[]} cards
 * @property {boolean} opens
 *
 * @typedef {object} Scene
 * @property {string} id
 * @property {string} game
 * @property {string} locale
 * @property {string} title
 * @property {string} heading
 * @property {string} banner
 * @property {number | null} ends_at
 * @property {number} round
 * @property {number} decision
 * @property {boolean} asked
 * @property {[number, number] | null} timer
 * @property {number | null} me
 * @property {DrawnSeat[]} seats
 * @property {Pile[]} piles
 * @property {Held[]} hand
 * @property {Record<string, DrawnStep>} steps
 * @property {Offer[]} offers
 * @property {string} tip
 * @property {boolean} is_practice
 * @property {boolean} is_guided
 * @property {string} night
 *
 * @typedef {{cards: (string | null)[], path: string[]}} Flight
 * @typedef {{name: string, icon: string, caption: string}} Moment
 * @typedef {{title?: string, lines?: string[], cards?: string[]}} Section
 *
 * @typedef {object} DrawnMove
 * @property {string[]} own
 * @property {string[]} lines
 * @property {boolean} is_own_move
 * @property {string | null} card
 * @property {Moment | null} moment
 * @property {Flight[]} flights
 *
 * @typedef {Portrait & {rank: number, score: string, me: boolean, cards: string[], note: string}} ScoreRow
 *
 * @typedef {object} Scoreboard
 * @property {number} round
 * @property {boolean} final
 * @property {boolean} won
 * @property {string} verdict
 * @property {string} title
 * @property {string[]} cause
 * @property {string[]} fate
 * @property {string | null} card
 * @property {ScoreRow[]} standings
 * @property {string[]} notes
 *
 * @typedef {object} TableLink
 * @property {string} table
 * @property {string} game
 * @property {string} name
 * @property {string} status
 * @property {boolean} asked
 * @property {boolean} ended
 *
 * @typedef {object} HomeGame
 * @property {string} game
 * @property {string} name
 * @property {string} pitch
 * @property {Faces} cover
 * @property {number} most_rivals
 * @property {{length: number, label: string}[]} lengths
 * @property {(Offer & {about: string})[]} switches
 * @property {boolean} has_guide
 *
 * @typedef {object} Home
 * @property {string} locale
 * @property {string} note
 * @property {TableLink[]} tables
 * @property {HomeGame[]} games
 * @property {number} rivals
 * @property {boolean} easy
 * @property {string} solo
 *
 * @typedef {Portrait & {number: number, me: boolean, note: string, removable: boolean}} LobbySeat
 * @typedef {{value: string | number, label: string, on: boolean}} OptionValue
 * @typedef {{name: string, title: string, about: string, values: OptionValue[]}} OptionRow
 *
 * @typedef {object} Lobby
 * @property {string} id
 * @property {string} game
 * @property {string} locale
 * @property {string} title
 * @property {string} venue
 * @property {string} players
 * @property {LobbySeat[]} seats
 * @property {Offer[]} extras
 * @property {string[]} terms
 * @property {OptionRow[]} options
 * @property {string} status
 * @property {[string, string] | null} share
 * @property {Offer[]} commands
 *
 * @typedef {Portrait & {rank: number | null, points: number, me: boolean, note: string}} NightGuest
 * @typedef {{table: string, name: string, players: string}} NightTable
 *
 * @typedef {object} NightPage
 * @property {string} id
 * @property {string} game
 * @property {string} locale
 * @property {string} title
 * @property {string} venue
 * @property {string} stage
 * @property {number | null} starts_at
 * @property {[number, number] | null} timer
 * @property {string[]} terms
 * @property {NightTable[]} tables
 * @property {string} heading
 * @property {NightGuest[]} guests
 * @property {string} rule
 * @property {boolean} has_champion
 * @property {OptionRow[]} options
 * @property {string} status
 * @property {Offer[]} commands
 * @property {string} own_table
 *
 * @typedef {Offer & {question: string, yes: string, seat: number, stakes: string}} MenuItem
 * @typedef {{id: string, locale: string, title: string, text: string}} IdleTable
 *
 * @typedef {object} TableFrame
 * @property {"table"} type
 * @property {Scene} scene
 * @property {DrawnMove[]} happenings
 * @property {boolean} live
 * @property {boolean} has_unseen Moves that a slow game's player has yet to be told of.
 * @property {Scoreboard | null} result
 * @property {Faces} faces
 * @property {number} now
 *
 * @typedef {{type: "done", refused: boolean, text: string, hint: string}} DoneFrame
 *
 * @typedef {TableFrame | DoneFrame
 *   | {type: "home", home: Home}
 *   | {type: "notice", notice: IdleTable}
 *   | {type: "sheet", name: string, sections: Section[], faces: Faces}
 *   | {type: "lobby", lobby: Lobby}
 *   | {type: "night", night: NightPage, now: number}
 *   | {type: "menu", items: MenuItem[]}
 *   | {type: "sequel", accepted: number[], table: string}
 *   | {type: "spectators", count: number}
 *   | {type: "reaction", place: number | null, what: number}
 *   | {type: "here"}} Frame
 *
 * @typedef {{game: string, length: number, switches: string[], rivals: number, easy: boolean}} Terms
 *
 * @typedef {({type: "solo" | "guide" | "invite", slow?: boolean} & Terms)
 *   | {type: "rematch", table: string}
 *   | {type: "arrange", table: string, name: string, seat?: number}
 *   | {type: "option", table: string, name: string, value: string | number}
 *   | {type: "confirm", table: string, name: string, seat: number, stakes: string}
 *   | {type: "move", table: string, decision: number, code: string}
 *   | {type: "hint", table: string, decision: number}
 *   | {type: "offer", table: string, round: number, name: string}} Action
 *
 * @typedef {Action
 *   | {type: "hello", release: string, launch: string, table: string, zone: string}
 *   | {type: "here", in_front: boolean, reading: boolean}
 *   | {type: "menu"}
 *   | {type: "react", what: number}
 *   | {type: "open", table: string}
 *   | {type: "look", name: string}} Request
 */

export {};

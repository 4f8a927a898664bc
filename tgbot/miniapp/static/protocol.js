// The shapes of frames.py and requests.py, which say what the fields mean.

/**
 * @typedef {{label: string} & Record<string, string | number>} Face
 * @typedef {Record<string, Face>} Faces
 * @typedef {"chip" | "small" | "brief" | "row" | "full"} Size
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
 * @typedef {object} DrawnSeat
 * @property {string} name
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
 * @property {number} me
 * @property {DrawnSeat[]} seats
 * @property {Pile[]} piles
 * @property {Held[]} hand
 * @property {Record<string, DrawnStep>} steps
 * @property {Offer[]} offers
 * @property {string} tip
 * @property {boolean} has_hint
 *
 * @typedef {{cards: (string | null)[], path: string[]}} Flight
 * @typedef {{lines: string[], flights: Flight[]}} DrawnMove
 * @typedef {{title?: string, lines?: string[], cards?: string[]}} Section
 *
 * @typedef {object} ScoreRow
 * @property {number} rank
 * @property {string} name
 * @property {string} score
 * @property {boolean} me
 * @property {string[]} cards
 * @property {string} note
 *
 * @typedef {object} Scoreboard
 * @property {number} round
 * @property {boolean} final
 * @property {boolean} won
 * @property {string} title
 * @property {string[]} cause
 * @property {string | null} card
 * @property {ScoreRow[]} standings
 * @property {string[]} notes
 * @property {string} rematch
 *
 * @typedef {{table: string, game: string, name: string, status: string, asked: boolean}} TableLink
 *
 * @typedef {object} SoloGame
 * @property {string} game
 * @property {string} name
 * @property {string} pitch
 * @property {string[]} cards
 * @property {number} most_rivals
 * @property {{length: number, label: string}[]} lengths
 * @property {Offer[]} switches
 *
 * @typedef {object} Home
 * @property {string} locale
 * @property {string} note
 * @property {TableLink[]} tables
 * @property {SoloGame[]} games
 * @property {Record<string, Faces>} faces
 * @property {number} rivals
 * @property {boolean} easy
 *
 * @typedef {{id: string, locale: string, title: string, lines: string[], names: string[]}} IdleTable
 *
 * @typedef {object} TableFrame
 * @property {"table"} type
 * @property {Scene} scene
 * @property {DrawnMove[]} happenings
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
 *   | {type: "next", table: string}
 *   | {type: "here"}} Frame
 *
 * @typedef {{game: string, length: number, switches: string[], rivals: number, easy: boolean}} Solo
 *
 * @typedef {({type: "solo"} & Solo)
 *   | {type: "rematch", key: string}
 *   | {type: "move", table: string, decision: number, code: string}
 *   | {type: "hint", table: string, decision: number}
 *   | {type: "offer", table: string, round: number, name: string}} Action
 *
 * @typedef {Action
 *   | {type: "hello", release: string, launch: string, table: string}
 *   | {type: "here", in_front: boolean}
 *   | {type: "open", table: string}
 *   | {type: "look", name: string}} Request
 */

export {};

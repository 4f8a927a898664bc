// All that the page shows. Change it only through `change`, which draws it again.
/** @import {Action, DrawnMove, Faces, Home, IdleTable, Lobby, MenuItem} from "./protocol.js" */
/** @import {NightPage, Scoreboard, Scene, Section, Terms} from "./protocol.js" */

/**
 * @typedef {object} State
 * @property {import("./connection.js").Status} status
 * @property {string} table The address of the one that is open, or is being opened.
 * @property {Home | null} home
 * @property {Terms | null} terms What is chosen for a new game.
 * @property {Lobby | null} lobby
 * @property {NightPage | null} night
 * @property {IdleTable | null} notice
 * @property {Scene | null} scene The newest.
 * @property {Scene | null} board The one on the felt, which waits for cards in the air.
 * @property {Faces} faces
 * @property {number} skew Seconds from this clock to the server's.
 * @property {DrawnMove | null} news The last move that has been shown.
 * @property {DrawnMove | null} outcome The last one that did something to the viewer.
 * @property {DrawnMove | null} showing The one whose card or scene is on the felt.
 * @property {number} spectators
 * @property {Record<string, {what: number, at: number}>} reactions By place; "null" for spectators.
 * @property {boolean} reacting The reactions to pick from are open.
 * @property {number[]} accepted The places of those who are in for a rematch.
 * @property {{items: MenuItem[], asked: MenuItem | null, wanted: string} | null} menu
 * @property {Scoreboard | null} result
 * @property {string} step
 * @property {number[]} tapped Places in the hand, to tell equal cards apart.
 * @property {{place: number, why: string} | null} reading A card that cannot be played.
 * @property {string} hint A move's code.
 * @property {string} reason For that move.
 * @property {boolean} settling The choices have only just changed.
 * @property {Action | null} pending
 * @property {{name: string, title: string, sections: Section[]} | null} sheet
 * @property {string | null} zoom A card.
 * @property {string} toast
 */

/** @type {Pick<State, "step" | "tapped" | "reading">} */
export const NOTHING_CHOSEN = { step: "", tapped: [], reading: null };

/** @type {Omit<State, "status" | "table" | "terms" | "spectators" | "faces" | "skew" | "pending" | "toast">} */
export const BLANK_PAGE = {
  ...NOTHING_CHOSEN,
  home: null,
  notice: null,
  scene: null,
  board: null,
  lobby: null,
  night: null,
  news: null,
  outcome: null,
  showing: null,
  reactions: {},
  reacting: false,
  accepted: [],
  menu: null,
  result: null,
  hint: "",
  reason: "",
  settling: false,
  sheet: null,
  zoom: null,
};

/** @type {State} */
export const state = {
  ...BLANK_PAGE,
  status: "connecting",
  table: "",
  terms: null,
  spectators: 0,
  faces: {},
  skew: 0,
  pending: null,
  toast: "",
};

let draw = () => {};

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
  draw();
}

/** @param {Partial<State>} changes */
export function change(changes) {
  Object.assign(state, changes);
  draw();
}

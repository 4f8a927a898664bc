// All that the page shows. Change it only through `change`, which draws it again.
/** @import {Action, Faces, Home, IdleTable, Scoreboard, Scene, Section, Solo} from "./protocol.js" */

/**
 * @typedef {object} State
 * @property {import("./connection.js").Status} status
 * @property {string} table The one that is open, or is being opened.
 * @property {Home | null} home
 * @property {Solo | null} solo What is chosen for a solo game.
 * @property {IdleTable | null} notice
 * @property {Scene | null} scene The newest.
 * @property {Scene | null} board The one on the felt, which waits for cards in the air.
 * @property {Faces} faces
 * @property {number} skew Seconds from this clock to the server's.
 * @property {string[]} news
 * @property {Scoreboard | null} result
 * @property {string} step
 * @property {number[]} tapped Places in the hand, to tell equal cards apart.
 * @property {{place: number, why: string} | null} reading A card that cannot be played.
 * @property {string} hint A move's code.
 * @property {boolean} settling The choices have only just changed.
 * @property {Action | null} pending
 * @property {{name: string, title: string, sections: Section[]} | null} sheet
 * @property {string | null} zoom A card.
 * @property {string} toast
 */

/** @type {Pick<State, "step" | "tapped" | "reading">} */
export const NOTHING_CHOSEN = { step: "", tapped: [], reading: null };

/** @type {Omit<State, "status" | "table" | "solo" | "faces" | "skew" | "pending" | "toast">} */
export const BLANK_PAGE = {
  ...NOTHING_CHOSEN,
  home: null,
  notice: null,
  scene: null,
  board: null,
  news: [],
  result: null,
  hint: "",
  settling: false,
  sheet: null,
  zoom: null,
};

/** @type {State} */
export const state = {
  ...BLANK_PAGE,
  status: "connecting",
  table: "",
  solo: null,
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

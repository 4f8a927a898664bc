// A card, drawn by its game's own script.
/** @import {Face, Faces, Size} from "../protocol.js" */
/** @import {VNode} from "../vendor/preact.js" */
import { boot, text } from "../boot.js";
import { change, state } from "../state.js";
import { h } from "../vendor/preact.js";

const HOLD_MS = 450;

/** @type {Record<string, {draw: (face: Face, size: Size) => VNode, back: () => VNode}>} */
const games = {};

export async function loadFaces() {
  await Promise.all(
    boot.games.map(async (id) => (games[id] = await import(`../../../games/${id}/app/face.js`))),
  );
}

/**
 * @param {string} game
 * @param {string | null} id None lies face down.
 * @param {Size} size
 * @param {Faces} faces
 * @returns {VNode}
 */
export function card(game, id, size, faces = state.faces) {
  const drawn = id === null ? games[game].back() : games[game].draw(faces[id], size);
  const look = size === "held" ? "small held" : size;
  return h("span", { class: `card ${look} of-${game}` }, drawn);
}

/**
 * @param {(string | null)[]} ids
 * @returns {string}
 */
export function labelOf(ids) {
  return ids.map((id) => (id === null ? text("face-down") : state.faces[id].label)).join(", ");
}

let holdTimer = 0;
let held = false;

// The click that ends a hold must not play the card, nor close what the hold has opened.
addEventListener("pointerdown", () => (held = false), true);
addEventListener("keydown", () => (held = false), true);
addEventListener("click", (event) => held && event.stopPropagation(), true);
for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, () => clearTimeout(holdTimer));
}

/**
 * @param {string} id
 * @returns {object} Handlers with which holding a button shows this card in full.
 */
export function readOnHold(id) {
  const read = () => {
    held = true;
    change({ zoom: id });
  };
  return {
    onPointerDown: () => (holdTimer = setTimeout(read, HOLD_MS)),
    onContextMenu: (/** @type {Event} */ event) => {
      event.preventDefault();
      read();
    },
  };
}

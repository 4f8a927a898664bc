// Keeps a tap that was meant for something else from doing anything.
import { boot } from "./boot.js";
import { change, state } from "./state.js";

const GUARD_MS = 600; // as in the chat
const FINGER_PX = 44;

let timer = 0;
/** @type {{x: number, y: number, at: number, quick: Element | null} | undefined} */
let last;
let repeats = false; // whether the tap in hand follows right on the last, in the same spot

/**
 * The second half of a double tap reaches nothing, whatever has come under the finger. Only
 * buttons marked `data-quick`, which choose and change no screen, may follow one another.
 * @param {MouseEvent} event
 */
function sift(event) {
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const quick = /** @type {Element} */ (event.target).closest("[data-quick]");
  const before = last;
  last = { x, y, at, quick };
  // A key's clicks all come from 0, 0, so a second Enter counts as the same spot.
  repeats =
    !!before && at - before.at < GUARD_MS && Math.hypot(x - before.x, y - before.y) < FINGER_PX;
  const undoes = quick === before?.quick && quick?.hasAttribute("aria-pressed");
  if (repeats && (!quick || !before?.quick || undoes)) {
    event.stopPropagation();
    event.preventDefault();
  }
}

if (boot.guards_taps) {
  addEventListener("click", sift, true);
  addEventListener("keydown", ({ key }) => key === "Tab" && (last = undefined));
}

/** The question has changed under the finger, so moves of one tap wait for a moment. */
export function settle() {
  if (!boot.guards_taps) return;
  clearTimeout(timer);
  change({ settling: true });
  timer = setTimeout(() => change({ settling: false }), GUARD_MS);
}

/** @returns {boolean} Whether the tap in hand must not make a move. */
export function isAccidental() {
  return repeats || (state.settling && !state.step);
}

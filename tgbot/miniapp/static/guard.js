// Keeps a tap that was meant for something else from making a move.
import { boot } from "./boot.js";
import { change, state } from "./state.js";

const GUARD_MS = 450; // longer than a double tap

let timer = 0;
/** @type {MouseEvent | undefined} */
let lastTap;

addEventListener("click", (event) => (lastTap = event));

/** The question has changed under the finger, so moves of one tap wait for a moment. */
export function settle() {
  if (!boot.guards_taps) return;
  clearTimeout(timer);
  change({ settling: true });
  timer = setTimeout(() => change({ settling: false }), GUARD_MS);
}

/**
 * @param {MouseEvent} event
 * @returns {boolean} Whether it must not make a move.
 */
export function isAccidental(event) {
  if (state.settling && !state.step) return true;
  if (!boot.guards_taps || !lastTap || event.timeStamp - lastTap.timeStamp > GUARD_MS) return false;
  // A key's clicks all come from 0, 0, so a second Enter counts as the same spot.
  return Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < 30;
}

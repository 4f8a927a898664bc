// A played card, or a short scene, stays on the felt for long enough to be read.
/** @import {DrawnMove} from "./protocol.js" */
import { cue } from "./cues.js";
import { change } from "./state.js";

const SHOWN_MS = 2600;

let shownAt = -Infinity;
let timer = 0;
let stopWaiting = () => {};

/** @param {DrawnMove} move */
export function show(move) {
  cue(move.moment?.name ?? (move.flights.length ? "card" : ""));
  if (!(move.card || move.moment)) return;
  clearTimeout(timer);
  timer = setTimeout(hide, SHOWN_MS);
  shownAt = performance.now();
  change({ showing: move });
}

export function hide() {
  clearTimeout(timer);
  shownAt = -Infinity;
  change({ showing: null });
}

/**
 * @param {number} speed
 * @returns {Promise<void>} Settled once what is shown has had its time.
 */
export function afterShowing(speed) {
  return new Promise((done) => {
    stopWaiting = done;
    setTimeout(done, Math.max(0, shownAt + SHOWN_MS / speed - performance.now()));
  });
}

/** The viewer is to act, so nothing waits to be read any longer. */
export function hurry() {
  stopWaiting();
}

// Shows moves one after another. Only the felt waits for that: the hand is always the newest.
/** @import {DrawnMove, TableFrame} from "./protocol.js" */
import { cue } from "./cues.js";
import { fly, land, wantsCalm } from "./flights.js";
import { settle } from "./guard.js";
import { isInFront } from "./host.js";
import { recall, remember } from "./memory.js";
import { noteEndSeen } from "./preferences.js";
import { afterShowing, hide, hurry, show } from "./showing.js";
import { change, state } from "./state.js";

const MOST_BEHIND = 8; // moves
const READING_SECONDS = 8; // for a round's result, while a timed game goes on beneath it

/** @type {TableFrame[]} */
let queue = [];
let run = 0; // grows to cancel the run that is under way
let running = false;
let secondsRead = 0;

// Only the time in which a result can be seen counts.
setInterval(() => {
  const isSeen = isInFront() && !(state.sheet || state.zoom || state.menu);
  if (state.result && state.scene?.timer && isSeen && ++secondsRead > READING_SECONDS) {
    closeResult();
  }
}, 1000);

/** @param {TableFrame} frame */
export function replay(frame) {
  queue.push(frame);
  if (frame.scene.asked) hurry();
  if (frame.result?.final) change({ result: null });
  if (!state.result) catchUp();
}

/** @returns {boolean} Whether a round's result is open, or is about to be. */
export function isReading() {
  return state.result ? !state.result.final : queue.some(hasNewResult);
}

/** The player wants to move. */
export function skipReplay() {
  if (state.result?.final) return;
  jumpToEnd();
  closeResult();
  hide();
}

export function closeResult() {
  if (!state.result || state.result.final) return;
  change({ result: null });
  dispatchEvent(new Event("resultclosed"));
  catchUp();
}

export function forgetReplay() {
  run += 1;
  queue = [];
  running = false;
  land();
  hurry();
}

function catchUp() {
  const isOld = queue.some((frame) => !frame.live);
  if (isOld || wantsCalm() || behind() > MOST_BEHIND) jumpToEnd();
  else if (!running) play();
}

/** @returns {number} */
function behind() {
  return queue.reduce((sum, frame) => sum + frame.happenings.length, 0);
}

async function play() {
  const own = ++run;
  running = true;
  while (queue.length && !state.result) {
    const frame = queue[0];
    while (frame.happenings.length) {
      const [move] = frame.happenings;
      const speed = Math.min(behind(), 3);
      if ((move.card || move.moment) && !state.scene?.asked) await afterShowing(speed);
      if (own !== run) return;
      tell(move);
      show(move);
      await fly(frame.scene, move.flights, speed, behind() > 1);
      if (own !== run) return;
      frame.happenings.shift();
    }
    change({ board: frame.scene });
    if (hasNewResult(frame)) await afterShowing(1);
    if (own !== run) return;
    queue.shift();
    showResult(frame);
  }
  running = false;
}

function jumpToEnd() {
  const frames = queue;
  forgetReplay();
  change({ board: state.scene });
  for (const frame of frames) {
    frame.happenings.forEach(tell);
    const latest = frame.happenings.filter((move) => move.card || move.moment).at(-1);
    if (latest && frame.live) show(latest);
    showResult(frame);
  }
}

/** @param {DrawnMove} move What it has done to the viewer stays until something else does. */
function tell(move) {
  const outcome = move.own.length ? move : move.is_own_move ? null : state.outcome;
  change({ news: move, outcome });
}

/**
 * Each new socket is told of the last round again.
 * @param {TableFrame} frame
 * @returns {boolean}
 */
function hasNewResult({ scene, result }) {
  return !!result && (result.final || recall(`result ${scene.id}`) !== String(result.round));
}

/** @param {TableFrame} frame */
function showResult(frame) {
  const { scene, result } = frame;
  if (!result || !hasNewResult(frame)) return;
  remember(`result ${scene.id}`, String(result.round));
  secondsRead = 0;
  hide();
  if (frame.live && (result.won || result.verdict)) cue(result.won ? "won" : "lost");
  if (result.final) {
    noteEndSeen(scene.id);
    settle(); // its buttons stand where the game's stood
  }
  const closed = result.final && { sheet: null, zoom: null, menu: null };
  change({ result, news: null, outcome: null, ...closed });
}

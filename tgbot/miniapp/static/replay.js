// Shows moves one after another. Only the felt waits for that: the hand is always the newest.
/** @import {TableFrame} from "./protocol.js" */
import { fly, land, wantsCalm } from "./flights.js";
import { settle } from "./guard.js";
import { buzz } from "./host.js";
import { recall, remember } from "./memory.js";
import { change, state } from "./state.js";

const MOST_BEHIND = 8; // moves
const READING_MS = 6000; // for a round's result, while a timed game goes on beneath it

/** @type {TableFrame[]} */
let queue = [];
let run = 0; // grows to cancel the run that is under way
let running = false;
let readingTimer = 0;

/** @param {TableFrame} frame */
export function replay(frame) {
  queue.push(frame);
  if (frame.result?.final) change({ result: null });
  if (state.result) {
    if (frame.scene.timer) readingTimer ||= setTimeout(closeResult, READING_MS);
  } else if (wantsCalm() || behind() > MOST_BEHIND) {
    jumpToEnd();
  } else if (!running) {
    play();
  }
}

/** The player wants to move. */
export function skipReplay() {
  if (state.result?.final) return;
  jumpToEnd();
  closeResult();
}

export function closeResult() {
  clearTimeout(readingTimer);
  readingTimer = 0;
  if (!state.result || state.result.final) return;
  change({ result: null });
  if (wantsCalm() || behind() > MOST_BEHIND) jumpToEnd();
  else play();
}

export function forgetReplay() {
  run += 1;
  queue = [];
  running = false;
  land();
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
      const speed = Math.min(behind(), 3);
      change({ news: frame.happenings[0].lines });
      await fly(frame.scene, frame.happenings[0].flights, speed, behind() > 1);
      if (own !== run) return;
      frame.happenings.shift();
    }
    queue.shift();
    change({ board: frame.scene });
    showResult(frame);
  }
  running = false;
}

function jumpToEnd() {
  const frames = queue;
  forgetReplay();
  const told = frames.flatMap((frame) => frame.happenings).at(-1);
  change({ board: state.scene, news: told?.lines ?? state.news });
  frames.forEach(showResult);
}

/** @param {TableFrame} frame */
function showResult({ scene, result }) {
  // Each new socket is told of the last round again.
  if (!result || (!result.final && recall(`result ${scene.id}`) === String(result.round))) return;
  remember(`result ${scene.id}`, String(result.round));
  if (result.won) buzz("success");
  if (result.final) settle(); // its buttons stand where the game's stood
  change({ result, ...(result.final && { sheet: null, zoom: null }) });
}

// Frames in, requests out.
/** @import {Action, DoneFrame, Frame, NightPage, TableFrame} from "./protocol.js" */
import { rememberTable, speak, text } from "./boot.js";
import { Connection } from "./connection.js";
import { cue } from "./cues.js";
import { settle } from "./guard.js";
import { askToWrite, isInFront, isVisible } from "./host.js";
import { showReaction } from "./reactions.js";
import { forgetReplay, isReading, replay } from "./replay.js";
import { BLANK_PAGE, change, NOTHING_CHOSEN, state } from "./state.js";

const HERE_MS = 4000;
const TOAST_MS = 4000;

let copiesSent = 0; // of the pending action
let toastTimer = 0;

const connection = new Connection({
  table: () => state.table,
  greeted() {
    change({ spectators: 0 });
    if (!isInFront() || isReading()) sayHere();
    if (state.pending) copiesSent += Number(connection.send(state.pending));
    if (state.sheet) connection.send({ type: "look", name: state.sheet.name });
  },
  heard,
  lost(status) {
    // What a refused page has shown must not stay on it.
    const refused = status === "forged" || status === "expired";
    if (refused) forgetReplay();
    change({ ...(refused && BLANK_PAGE), status });
  },
});

function sayHere() {
  connection.send({ type: "here", in_front: isInFront(), reading: isReading() });
}

setInterval(sayHere, HERE_MS);
for (const event of ["focus", "blur", "resultclosed"]) addEventListener(event, sayHere);

/** A hidden page hangs up, which is how the chat learns to take over. */
export function followVisibility() {
  if (isVisible()) return connection.open();
  connection.close();
  if (state.status === "open") change({ status: "reconnecting" });
}

/** @param {string} table Empty for the first page. */
export function openTable(table) {
  turnTo(table);
  connection.send({ type: "open", table });
}

/**
 * @param {string} name
 * @param {string} title
 */
export function look(name, title) {
  change({ sheet: { name, title, sections: [] } });
  connection.send({ type: "look", name });
}

/** @param {string} wanted The name of an item whose question is to be asked at once. */
export function openMenu(wanted = "") {
  change({ menu: { items: [], asked: null, wanted } });
  connection.send({ type: "menu" });
}

/** @param {number} what */
export function react(what) {
  change({ reacting: false });
  connection.send({ type: "react", what });
}

/** @param {Action} action It is sent again on a new socket, until it is answered. */
export function act(action) {
  if (state.pending) return;
  change({ pending: action });
  copiesSent = Number(connection.send(action));
}

/** @param {string} table */
function turnTo(table) {
  forgetReplay();
  // Its address may also hold the secret of an invitation's link.
  if (!table || !state.table.startsWith(table)) change({ table, spectators: 0 });
  rememberTable(state.table);
  change(BLANK_PAGE);
}

/** @param {Frame} frame */
function heard(frame) {
  if (state.status !== "open") change({ status: "open" });
  askToWrite();
  if (frame.type === "table") {
    showTable(frame);
  } else if (frame.type === "home") {
    speak(frame.home.locale);
    if (!state.home) turnTo("");
    change({ home: frame.home });
  } else if (frame.type === "notice") {
    speak(frame.notice.locale);
    turnTo(frame.notice.id);
    change({ notice: frame.notice });
  } else if (frame.type === "sheet") {
    const { sheet } = state;
    change({
      faces: { ...state.faces, ...frame.faces },
      sheet: sheet?.name === frame.name ? { ...sheet, sections: frame.sections } : sheet,
    });
  } else if (frame.type === "lobby") {
    speak(frame.lobby.locale);
    if (frame.lobby.id !== state.lobby?.id) turnTo(frame.lobby.id);
    change({ lobby: frame.lobby });
  } else if (frame.type === "night") {
    showNight(frame.night, frame.now);
  } else if (frame.type === "menu" && state.menu) {
    const { wanted } = state.menu;
    const asked = frame.items.find(({ name }) => name === wanted) ?? null;
    change({ menu: { items: frame.items, asked, wanted } });
  } else if (frame.type === "sequel") {
    change({ accepted: frame.accepted });
    if (frame.table && !state.pending) openTable(frame.table); // Rematch brings its own table
  } else if (frame.type === "spectators") {
    change({ spectators: frame.count });
  } else if (frame.type === "reaction") {
    showReaction(frame);
  } else if (frame.type === "done") {
    finish(frame);
  }
}

/**
 * @param {NightPage} night
 * @param {number} now
 */
function showNight(night, now) {
  if (night.own_table) return openTable(night.own_table);
  speak(night.locale);
  if (night.id !== state.night?.id) turnTo(night.id);
  change({ night, skew: now - Date.now() / 1000 });
}

/** @param {TableFrame} frame */
function showTable(frame) {
  const { scene } = frame;
  speak(scene.locale);
  if (scene.id !== state.scene?.id || scene.me !== state.scene.me) turnTo(scene.id);
  const before = state.scene;
  const newQuestion = scene.decision !== before?.decision || scene.asked !== before.asked;
  const choiceStands = !newQuestion && state.step in scene.steps;
  const reads = !scene.asked && JSON.stringify(scene.hand) === JSON.stringify(before?.hand);
  change({
    ...(!choiceStands && {
      ...NOTHING_CHOSEN,
      hint: "",
      reason: "",
      reading: reads ? state.reading : null,
    }),
    scene,
    board: state.board ?? scene,
    faces: { ...state.faces, ...frame.faces },
    skew: frame.now - Date.now() / 1000,
  });
  if (newQuestion) settle();
  if (newQuestion && scene.asked && !state.pending) cue("asked");
  if (frame.has_unseen) look("unseen", text("unseen"));
  else if (state.sheet && state.sheet.name !== "rules") {
    connection.send({ type: "look", name: state.sheet.name });
  }
  replay(frame);
  // The timer counts on it, and a solo game waits for its result to be read.
  if (scene.is_practice ? frame.result : newQuestion && scene.asked && scene.timer) sayHere();
}

/** @param {DoneFrame} frame */
function finish({ refused, text, hint }) {
  if (hint) {
    change({ ...NOTHING_CHOSEN, pending: null, hint, reason: text });
    return;
  }
  // A second copy is refused because the first one has counted.
  const toast = refused && copiesSent > 1 ? "" : text;
  change({ pending: null, ...(toast && { toast }) });
  if (!toast) return;
  if (refused) cue("refused");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: "" }), TOAST_MS);
}

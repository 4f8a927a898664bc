// Frames in, requests out.
/** @import {Action, DoneFrame, Frame, TableFrame} from "./protocol.js" */
import { rememberTable, speak } from "./boot.js";
import { Connection } from "./connection.js";
import { settle } from "./guard.js";
import { buzz, isInFront, isVisible } from "./host.js";
import { forgetReplay, replay } from "./replay.js";
import { BLANK_PAGE, change, NOTHING_CHOSEN, state } from "./state.js";

const HERE_MS = 4000;
const TOAST_MS = 4000;

let copiesSent = 0; // of the pending action
let toastTimer = 0;

const connection = new Connection({
  table: () => state.table,
  greeted() {
    if (!isInFront()) sayHere();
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
  connection.send({ type: "here", in_front: isInFront() });
}

setInterval(sayHere, HERE_MS);
addEventListener("focus", sayHere);
addEventListener("blur", sayHere);

/** A hidden page hangs up, which is how the chat learns to take over. */
export function followVisibility() {
  if (isVisible()) return connection.open();
  connection.close();
  if (state.status === "open") change({ status: "reconnecting" });
}

/** @param {string} table Empty for the list of tables. */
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

/** @param {Action} action It is sent again on a new socket, until it is answered. */
export function act(action) {
  if (state.pending) return;
  change({ pending: action });
  copiesSent = Number(connection.send(action));
}

/** @param {string} table */
function turnTo(table) {
  forgetReplay();
  rememberTable(table);
  change({ ...BLANK_PAGE, table });
}

/** @param {Frame} frame */
function heard(frame) {
  if (state.status !== "open") change({ status: "open" });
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
  } else if (frame.type === "next") {
    if (!state.pending) openTable(frame.table); // its own Rematch is answered with the table
  } else if (frame.type === "done") {
    finish(frame);
  }
}

/** @param {TableFrame} frame */
function showTable(frame) {
  const { scene } = frame;
  speak(scene.locale);
  if (scene.id !== state.scene?.id) turnTo(scene.id);
  const before = state.scene;
  const newQuestion = scene.decision !== before?.decision || scene.asked !== before.asked;
  const choiceStands = !newQuestion && state.step in scene.steps;
  const reads = !scene.asked && JSON.stringify(scene.hand) === JSON.stringify(before?.hand);
  change({
    ...(!choiceStands && { ...NOTHING_CHOSEN, hint: "", reading: reads ? state.reading : null }),
    scene,
    board: state.board ?? scene,
    faces: { ...state.faces, ...frame.faces },
    skew: frame.now - Date.now() / 1000,
  });
  if (newQuestion) settle();
  if (newQuestion && scene.asked) {
    if (!state.pending) buzz("warning");
    if (scene.timer) sayHere(); // the timer counts on it
  }
  if (state.sheet && state.sheet.name !== "rules") {
    connection.send({ type: "look", name: state.sheet.name });
  }
  replay(frame);
}

/** @param {DoneFrame} frame */
function finish({ refused, text, hint }) {
  // A second copy is refused because the first one has counted.
  const toast = refused && copiesSent > 1 ? "" : text;
  change({ pending: null, ...(hint && { ...NOTHING_CHOSEN, hint }), ...(toast && { toast }) });
  if (!toast) return;
  if (refused) buzz("error");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: "" }), TOAST_MS);
}

// The screens with only a word on them: the wait for a connection, and a table that has closed.
/** @import {IdleTable} from "../protocol.js" */
/** @import {VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { closer } from "../host.js";
import { openTable } from "../session.js";
import { state } from "../state.js";
import { h } from "../vendor/preact.js";
import { icon, rich } from "./parts.js";

/** @returns {VNode} */
export function splash() {
  const status = state.status === "open" ? "connecting" : state.status;
  // While this window is open, the chat's buttons may only raise it.
  const close = status !== "connecting" && closer();
  return h(
    "main",
    { class: "splash" },
    icon("cards", "emblem"),
    h("p", { role: "status" }, text(status)),
    close && h("button", { class: "button primary", onClick: close }, text("to-chat")),
  );
}

/**
 * @param {IdleTable} notice
 * @returns {VNode}
 */
export function notice({ title, text: told }) {
  return h(
    "main",
    { class: "splash" },
    icon("cards", "emblem"),
    h("h1", null, title),
    h("p", { role: "status" }, rich(told)),
    h("button", { class: "button", onClick: () => openTable("") }, text("home")),
  );
}

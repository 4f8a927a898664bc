// Options, folded away until they are wanted. Each says what it does.
/** @import {ComponentChildren, VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { h } from "../vendor/preact.js";
import { icon, rich } from "./parts.js";

export const QUICK = { "data-quick": "" }; // see guard.js

/**
 * @param {ComponentChildren} rows
 * @returns {VNode}
 */
export function folded(rows) {
  const summary = h("summary", null, text("options"), icon("chevron-right"));
  return h("details", { class: "folded" }, summary, rows);
}

/**
 * @param {string} title None for a switch, whose button names it.
 * @param {string} about
 * @param {...ComponentChildren} controls
 * @returns {VNode}
 */
export function setting(title, about, ...controls) {
  return h(
    "div",
    { class: "setting", role: "group", "aria-label": title || undefined },
    title && h("h3", null, title),
    h("div", null, controls),
    h("p", { class: "note" }, rich(about)),
  );
}

/**
 * @param {ComponentChildren} label
 * @param {boolean} pressed
 * @param {() => void} onClick
 * @returns {VNode}
 */
export function option(label, pressed, onClick) {
  const props = { class: "option", "aria-pressed": pressed, onClick, ...QUICK };
  return h("button", props, pressed && icon("check", "tick"), label);
}

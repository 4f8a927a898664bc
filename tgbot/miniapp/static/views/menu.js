// A table's menu: this device's preferences, and all that must be confirmed.
/** @import {MenuItem} from "../protocol.js" */
/** @import {VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { isOn, toggle } from "../preferences.js";
import { act } from "../session.js";
import { change } from "../state.js";
import { h } from "../vendor/preact.js";
import { option } from "./options.js";
import { iconButton, rich } from "./parts.js";
import { dialog } from "./sheets.js";

const close = () => change({ menu: null });

/**
 * @param {string} table
 * @param {NonNullable<import("../state.js").State["menu"]>} open
 * @returns {VNode}
 */
export function menu(table, open) {
  if (open.asked) return question(table, open.asked);
  const items = open.items.map((asked) =>
    h(
      "button",
      { class: "button", onClick: () => change({ menu: { ...open, asked } }) },
      asked.label,
    ),
  );
  const preferences = /** @type {const} */ (["sound", "reactions"]).map((name) =>
    option(text(name), isOn(name), () => toggle(name)),
  );
  // Its height is fixed, so that nothing moves under a finger when the items arrive.
  return dialog(
    "sheet menu",
    text("menu"),
    close,
    h("header", null, h("h2", null, text("menu")), iconButton("close", "close", close)),
    h("div", { class: "scroller" }, h("div", { class: "pair" }, preferences), items),
  );
}

/**
 * @param {string} table
 * @param {MenuItem} item
 * @returns {VNode}
 */
function question(table, { name, label, question: asked, yes, seat, stakes }) {
  const confirm = () => {
    close();
    act({ type: "confirm", table, name, seat, stakes });
  };
  return dialog(
    "question",
    label,
    close,
    h("p", null, rich(asked)),
    h("button", { class: "button", onClick: close }, text("never-mind")),
    h("button", { class: "button danger", onClick: confirm }, yes),
  );
}

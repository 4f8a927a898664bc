// What opens over the table: a look at History, the rules, a seat or a pile; and one card in full.
/** @import {Scene, Section} from "../protocol.js" */
/** @import {ComponentChildren, VNode} from "../vendor/preact.js" */
import { stepOf } from "../choosing.js";
import { change } from "../state.js";
import { h } from "../vendor/preact.js";
import { card, labelOf } from "./card.js";
import { countdown } from "./clock.js";
import { iconButton, rich } from "./parts.js";

/** @param {HTMLDialogElement | null} node It is not in the document yet. */
function showModal(node) {
  if (node) queueMicrotask(() => node.isConnected && node.showModal());
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} close
 * @param {...ComponentChildren} content
 * @returns {VNode}
 */
export function dialog(name, label, close, ...content) {
  const onClick = (/** @type {Event} */ event) => event.target === event.currentTarget && close();
  const props = { key: name, class: name, "aria-label": label, ref: showModal };
  return h("dialog", { ...props, onClick, onClose: close }, ...content);
}

/**
 * @param {Scene | null} scene
 * @param {{name: string, title: string, sections: Section[]}} look
 * @returns {VNode}
 */
export function sheet(scene, { name, title, sections }) {
  const close = () => change({ sheet: null });
  return dialog(
    "sheet",
    title,
    close,
    h("header", null, h("h2", null, h("bdi", null, title)), iconButton("close", "close", close)),
    h(
      "div",
      { class: "scroller", "data-look": name, tabIndex: 0 },
      sections.map((each) => section(scene?.game ?? "", each)),
    ),
    // The sheet hides the prompt, and the timer runs on.
    scene?.asked &&
      h(
        "button",
        { class: "prompt", onClick: close },
        h("p", null, rich(stepOf(scene).ask)),
        scene.timer && countdown("time-left", ...scene.timer),
      ),
  );
}

/**
 * @param {string} game
 * @param {Section} section
 * @returns {VNode}
 */
function section(game, { title, lines = [], cards = [] }) {
  const listed = cards.map((id) =>
    h(
      "button",
      { "aria-label": labelOf([id]), onClick: () => change({ zoom: id }) },
      card(game, id, "row"),
    ),
  );
  return h(
    "section",
    null,
    title && h("h3", null, rich(title)),
    lines.map((line) => h("p", null, rich(line))),
    cards.length > 0 && h("div", { class: "listed" }, listed),
  );
}

/**
 * @param {Scene} scene
 * @param {string} id
 * @returns {VNode}
 */
export function zoom(scene, id) {
  const close = () => change({ zoom: null });
  return dialog(
    "zoom",
    labelOf([id]),
    close,
    card(scene.game, id, "full"),
    iconButton("close", "close", close),
  );
}

// The top of a table or a lobby.
/** @import {ComponentChildren, VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { react, openMenu, openTable } from "../session.js";
import { REACTIONS } from "../reactions.js";
import { change, state } from "../state.js";
import { h } from "../vendor/preact.js";
import { iconButton } from "./parts.js";

/**
 * @param {ComponentChildren} title
 * @param {ComponentChildren} subtitle
 * @param {...ComponentChildren} buttons
 * @returns {VNode}
 */
export function bar(title, subtitle, ...buttons) {
  const { spectators, scene } = state;
  const night = scene?.me === null ? scene.night : "";
  const label = `${text("spectators")}: ${spectators}`;
  const crowd =
    spectators > 0 && h("b", { class: "crowd", "aria-label": label }, `👀 ${spectators}`);
  return h(
    "header",
    { class: "bar" },
    iconButton("chevron-left", night ? "standings" : "home", () => openTable(night)),
    h("div", { class: "heading" }, h("h1", null, title), h("p", null, crowd, subtitle)),
    reaction(null),
    buttons,
    state.reacting && h("div", { class: "reactions" }, REACTIONS.map(reactionButton)),
  );
}

/** @returns {VNode} */
export function menuButton() {
  const label = text("menu");
  const props = { class: "round dots", "aria-label": label, title: label };
  return h("button", { key: "menu", ...props, onClick: () => openMenu() });
}

/** @returns {VNode} */
export function reactButton() {
  const open = () => change({ reacting: !state.reacting });
  return iconButton("emoticon-cool", "react", open, { "aria-expanded": state.reacting });
}

/**
 * @param {string[]} reaction
 * @param {number} what
 * @returns {VNode}
 */
function reactionButton([emoji, name], what) {
  return h(
    "button",
    { class: "round", "aria-label": text(name), onClick: () => react(what) },
    emoji,
  );
}

/**
 * @param {number | null} place None for the spectators.
 * @returns {VNode | undefined} What has just been sent from there.
 */
export function reaction(place) {
  const sent = state.reactions[String(place)];
  if (!sent) return undefined;
  const [emoji, name] = REACTIONS[sent.what];
  const props = { key: sent.at, class: "reaction", role: "img", "aria-label": text(name) };
  return h("span", props, place === null ? `👀${emoji}` : emoji);
}

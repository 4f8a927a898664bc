// How a round or the game has ended.
/** @import {Scoreboard, Scene} from "../protocol.js" */
/** @import {VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { isAccidental } from "../guard.js";
import { closer } from "../host.js";
import { closeResult } from "../replay.js";
import { act, look, openTable } from "../session.js";
import { h } from "../vendor/preact.js";
import { card, labelOf } from "./card.js";
import { classes, icon, iconButton, rich } from "./parts.js";

/**
 * It covers only the felt, so that the next move need not wait for it.
 * @param {Scene} scene
 * @param {Scoreboard} result
 * @returns {VNode}
 */
export function roundResult(scene, result) {
  return h(
    "section",
    { class: "result", role: "status" },
    h("h2", null, rich(result.title)),
    h("div", { class: "scroller" }, cause(scene, result), standings(scene, result)),
    h("button", { class: "button primary", onClick: closeResult }, text("next")),
  );
}

/**
 * @param {Scene} scene
 * @param {Scoreboard} result
 * @returns {VNode}
 */
export function finalResult(scene, result) {
  const again = () => act({ type: "rematch", key: result.rematch });
  const [label, leave] = result.rematch ? ["rematch", again] : ["to-chat", closer()];
  /**
   * @param {string} name
   * @param {() => void} action
   * @param {boolean} primary
   */
  const button = (name, action, primary) => {
    const onClick = () => isAccidental() || action();
    return h("button", { class: classes("button", primary && "primary"), onClick }, text(name));
  };
  return h(
    "main",
    { class: classes("result final", result.won && "won") },
    h(
      "header",
      null,
      icon("trophy", "trophy"),
      h("h1", null, rich(result.title)),
      iconButton("history", "history", () => look("history", text("history"))),
    ),
    h(
      "div",
      { class: "scroller" },
      cause(scene, result),
      standings(scene, result),
      result.notes.map((note) => h("p", { class: "note" }, rich(note))),
    ),
    h(
      "div",
      { class: "actions" },
      button("tables", () => openTable(""), !leave),
      leave && button(label, leave, true),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Scoreboard} result
 * @returns {VNode}
 */
function cause(scene, result) {
  return h(
    "div",
    { class: "cause" },
    result.card && card(scene.game, result.card, "small"),
    h("p", null, rich(result.cause.join("\n"))),
  );
}

/**
 * @param {Scene} scene
 * @param {Scoreboard} result
 * @returns {VNode}
 */
function standings(scene, { standings: rows }) {
  const open = rows.some(({ cards }) => cards.length);
  return h(
    "ol",
    { class: classes("standings", !open && rows.length > 4 && "crowded") },
    rows.map(({ rank, name, score, me, cards, note }) =>
      h(
        "li",
        { class: classes(me && "own") },
        h("span", { class: "rank" }, rank),
        h("span", { class: "who" }, h("bdi", null, name), note && h("small", null, note)),
        cards.length > 0 &&
          h(
            "span",
            { class: "shown", role: "img", "aria-label": labelOf(cards) },
            cards.map((id) => card(scene.game, id, "chip")),
          ),
        h("b", { class: "score" }, score),
      ),
    ),
  );
}

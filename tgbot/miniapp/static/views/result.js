// How a round or the game has ended.
/** @import {Scoreboard, Scene} from "../protocol.js" */
/** @import {ComponentChildren, VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { isAccidental } from "../guard.js";
import { closeResult } from "../replay.js";
import { act, look, openTable } from "../session.js";
import { state } from "../state.js";
import { h } from "../vendor/preact.js";
import { card, labelOf } from "./card.js";
import { avatar, classes, icon, iconButton, rich } from "./parts.js";

const CONFETTI = 14;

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
    scroller(fate(result), cause(scene, result), standings(scene, result)),
    h("button", { class: "button primary", onClick: closeResult }, text("next")),
  );
}

/**
 * @param {Scene} scene
 * @param {Scoreboard} result
 * @returns {VNode}
 */
export function finalResult(scene, result) {
  /**
   * @param {string} name
   * @param {() => void} action
   * @param {boolean} primary
   */
  const button = (name, action, primary) => {
    const onClick = () => isAccidental() || action();
    return h("button", { class: classes("button", primary && "primary"), onClick }, text(name));
  };
  const accepted = state.accepted.map((place) => scene.seats[place]);
  const confetti = Array.from({ length: CONFETTI }, (_, at) =>
    h("i", { style: { "--at": String(at) } }),
  );
  return h(
    "main",
    {
      class: classes("result final", result.won && "won", !result.won && result.verdict && "lost"),
    },
    h(
      "header",
      null,
      result.won && h("span", { class: "confetti", "aria-hidden": true }, confetti),
      result.won ? icon("trophy", "trophy") : avatar(result.standings[0]),
      result.verdict && h("b", { class: "verdict" }, result.verdict),
      h("h1", null, rich(result.title)),
      iconButton("history", "history", () => look("history", text("history"))),
    ),
    scroller(
      fate(result),
      cause(scene, result),
      standings(scene, result),
      result.notes.map((note) => h("p", { class: "note" }, rich(note))),
    ),
    accepted.length > 0 &&
      h(
        "p",
        { class: "accepted", role: "status" },
        h("b", null, text("accepted")),
        accepted.map((who) => h("span", null, avatar(who), h("bdi", null, who.short))),
      ),
    h(
      "div",
      { class: "actions" },
      button("home", () => openTable(""), false),
      scene.night
        ? button("standings", () => openTable(scene.night), true)
        : button("rematch", () => act({ type: "rematch", table: scene.id }), true),
    ),
  );
}

/** @param {Element} node */
function markMore(node) {
  node.toggleAttribute("data-more", node.scrollHeight - node.scrollTop - node.clientHeight > 8);
}

/**
 * While something lies below its edge, it says so.
 * @param {...ComponentChildren} content
 * @returns {VNode[]}
 */
function scroller(...content) {
  const props = {
    class: "scroller",
    tabIndex: 0,
    ref: (/** @type {HTMLElement | null} */ node) =>
      void (node && queueMicrotask(() => markMore(node))),
    onScroll: (/** @type {Event} */ event) => markMore(/** @type {Element} */ (event.target)),
  };
  return [
    h("div", props, content),
    h("p", { class: "more-below" }, text("more-below"), icon("chevron-right")),
  ];
}

/**
 * @param {Scoreboard} result
 * @returns {VNode | false}
 */
function fate(result) {
  return result.fate.length > 0 && h("p", { class: "fate" }, rich(result.fate.join("\n")));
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
  const crowded = !open && rows.length > 4;
  return h(
    "ol",
    { class: classes("standings", crowded && "crowded") },
    rows.map((row) =>
      h(
        "li",
        { class: classes(row.me && "own") },
        h("span", { class: "rank" }, row.rank),
        avatar(row),
        h(
          "span",
          { class: "who" },
          h("bdi", null, open || crowded ? row.short : row.name),
          row.note && h("small", null, row.note),
        ),
        row.cards.length > 0 &&
          h(
            "span",
            { class: "shown", role: "img", "aria-label": labelOf(row.cards) },
            row.cards.map((id) => card(scene.game, id, "chip")),
          ),
        h("b", { class: "score" }, row.score),
      ),
    ),
  );
}

// The screens with no game on them: the first one, a lobby, and the wait for a connection.
/** @import {Home, IdleTable, Solo, SoloGame} from "../protocol.js" */
/** @import {ComponentChildren, VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { closer } from "../host.js";
import { act, openTable } from "../session.js";
import { change, state } from "../state.js";
import { h } from "../vendor/preact.js";
import { card } from "./card.js";
import { classes, icon, iconButton, rich } from "./parts.js";

const QUICK = { "data-quick": "" }; // see guard.js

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
export function notice({ title, lines, names }) {
  return h(
    "main",
    { class: "splash" },
    icon("cards", "emblem"),
    h("h1", null, title),
    lines.map((line) => h("p", { role: "status" }, rich(line))),
    h(
      "ul",
      null,
      names.map((name) => h("li", null, h("bdi", null, name))),
    ),
    h("button", { class: "button", onClick: () => openTable("") }, text("tables")),
  );
}

/**
 * @param {Home} page
 * @returns {VNode}
 */
export function home(page) {
  const links = page.tables.map(({ table, name, status, asked }) =>
    h(
      "button",
      { key: table, class: classes("link", asked && "asked"), onClick: () => openTable(table) },
      h("span", null, h("b", null, name), h("small", null, asked && icon("play"), status)),
      icon("chevron-right"),
    ),
  );
  return h(
    "main",
    { class: "home" },
    page.note && h("p", { class: "warning", role: "status" }, page.note),
    links.length > 0 && h("section", null, h("h1", null, text("tables")), links),
    page.games.length > 0 && soloForm(page),
    h("p", { class: "note" }, text("friends")),
  );
}

/**
 * @param {SoloGame} game
 * @param {{rivals: number, easy: boolean}} wished
 * @returns {Solo}
 */
function soloOf({ game, lengths, most_rivals }, { rivals, easy }) {
  const { length } = lengths[0];
  return { game, length, switches: [], rivals: Math.min(rivals, most_rivals), easy };
}

/**
 * @param {Home} page
 * @returns {VNode}
 */
function soloForm(page) {
  const game = page.games.find(({ game }) => game === state.solo?.game) ?? page.games[0];
  const solo = state.solo ?? soloOf(game, page);
  /**
   * @param {ComponentChildren} label
   * @param {boolean} pressed
   * @param {Partial<Solo>} changes
   */
  const option = (label, pressed, changes) => {
    const onClick = () => change({ solo: { ...solo, ...changes } });
    return h(
      "button",
      { class: "option", "aria-pressed": pressed, onClick, ...QUICK },
      pressed && icon("check", "tick"),
      label,
    );
  };
  /**
   * @param {string} name
   * @param {...ComponentChildren} controls
   */
  const row = (name, ...controls) =>
    h(
      "div",
      { class: "setting", role: "group", "aria-label": text(name) },
      h("span", null, text(name)),
      controls,
    );
  /** @param {number} rivals */
  const setRivals = (rivals) => {
    if (rivals > 0 && rivals <= game.most_rivals) change({ solo: { ...solo, rivals } });
  };
  const covers = page.games.map((each) => {
    const cards = each.cards.map((id) => card(each.game, id, "small", page.faces[each.game]));
    const fan = h("span", { class: "fan", "aria-hidden": true, "data-game": each.game }, cards);
    return option([fan, h("b", null, each.name)], each === game, soloOf(each, solo));
  });
  const switches = game.switches.map(({ name, label }) => {
    const others = solo.switches.filter((other) => other !== name);
    const on = others.length < solo.switches.length;
    return option(label, on, { switches: on ? others : [...others, name] });
  });
  return h(
    "section",
    { class: "solo" },
    h("h1", null, text("solo")),
    h("div", { class: "covers" }, covers),
    h("p", { class: "pitch" }, rich(game.pitch)),
    row(
      "rivals",
      iconButton("minus", "fewer", () => setRivals(solo.rivals - 1), QUICK),
      h("output", null, solo.rivals),
      iconButton("plus", "more", () => setRivals(solo.rivals + 1), QUICK),
    ),
    row(
      "level",
      option(text("easy"), solo.easy, { easy: true }),
      option(text("hard"), !solo.easy, { easy: false }),
    ),
    row(
      "length",
      game.lengths.map(({ length, label }) => option(label, length === solo.length, { length })),
    ),
    switches.length > 0 && row("variant", switches),
    h(
      "button",
      { class: "button primary", onClick: () => act({ type: "solo", ...solo }) },
      text("deal"),
    ),
  );
}

// The first page: a person's tables, and one tap to a new game.
/** @import {Home, HomeGame, TableLink, Terms} from "../protocol.js" */
/** @import {VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { endsSeen } from "../preferences.js";
import { act, look, openTable } from "../session.js";
import { change, state } from "../state.js";
import { h } from "../vendor/preact.js";
import { card } from "./card.js";
import { folded, option, QUICK, setting } from "./options.js";
import { classes, icon, iconButton, rich } from "./parts.js";

/**
 * @param {Home} page
 * @returns {VNode}
 */
export function home(page) {
  const tables = page.tables.filter(({ table, ended }) => !(ended && endsSeen().includes(table)));
  const game = page.games.find((each) => each.game === state.terms?.game) ?? page.games[0];
  return h(
    "main",
    { class: "home" },
    page.note && h("p", { class: "warning", role: "status" }, page.note),
    tables.length > 0 && h("section", null, h("h1", null, text("tables")), tables.map(link)),
    game && newGame(page, game),
  );
}

/**
 * @param {TableLink} link
 * @returns {VNode}
 */
function link({ table, name, status, asked, ended }) {
  const mark = asked ? icon("play") : ended && icon("flag-checkered");
  return h(
    "button",
    { key: table, class: classes("link", asked && "asked"), onClick: () => openTable(table) },
    h("span", null, h("b", null, name), h("small", null, mark, status)),
    icon("chevron-right"),
  );
}

/**
 * @param {HomeGame} game
 * @param {{rivals: number, easy: boolean}} wished
 * @returns {Terms}
 */
function termsOf({ game, lengths, most_rivals }, { rivals, easy }) {
  const { length } = lengths[0];
  return { game, length, switches: [], rivals: Math.min(rivals, most_rivals), easy };
}

/**
 * @param {Home} page
 * @param {HomeGame} game
 * @returns {VNode}
 */
function newGame(page, game) {
  const terms = state.terms ?? termsOf(game, page);
  const covers = page.games.map((each) => {
    const cards = Object.keys(each.cover).map((id) => card(each.game, id, "small", each.cover));
    const fan = h("span", { class: "fan", "aria-hidden": true, "data-game": each.game }, cards);
    const choose = () => change({ terms: termsOf(each, terms) });
    return option([fan, h("b", null, each.name)], each === game, choose);
  });
  const guides = game.has_guide && !page.solo;
  /** @type {(sign: string, name: string, onClick: () => void, primary?: boolean) => VNode} */
  const button = (sign, name, onClick, primary) =>
    h(
      "button",
      { class: classes("button", primary && "primary"), onClick },
      icon(sign),
      text(name),
    );
  /** @param {"solo" | "guide" | "invite"} type */
  const starting = (type) => () => act({ type, ...terms });
  return h(
    "section",
    { class: "new-game" },
    h("div", { class: "covers" }, covers),
    h("p", { class: "pitch" }, rich(game.pitch)),
    guides && button("school", "guide", starting("guide"), true),
    page.solo
      ? button("robot", "resume", () => openTable(page.solo))
      : button("robot", "solo", starting("solo"), !guides),
    button("account-group", "friends", starting("invite")),
    button("turtle", "slow", () => act({ type: "invite", ...terms, slow: true })),
    folded(settings(game, terms)),
    h(
      "div",
      { class: "pair" },
      button("trophy", "stats", () => look("stats", text("stats"))),
      button("book-open-variant", "rules", () => look(game.game, game.name)),
    ),
  );
}

/**
 * @param {HomeGame} game
 * @param {Terms} terms
 * @returns {VNode[]}
 */
function settings(game, terms) {
  /** @param {Partial<Terms>} changes */
  const set = (changes) => () => change({ terms: { ...terms, ...changes } });
  /** @param {number} rivals */
  const setRivals = (rivals) => set({ rivals: Math.max(1, Math.min(rivals, game.most_rivals)) });
  const lengths = game.lengths.map(({ length, label }) =>
    option(label, length === terms.length, set({ length })),
  );
  const switches = game.switches.map(({ name, label, about }) => {
    const others = terms.switches.filter((other) => other !== name);
    const on = others.length < terms.switches.length;
    return setting(
      "",
      about,
      option(label, on, set({ switches: on ? others : [...others, name] })),
    );
  });
  return [
    setting(text("length"), text("length-about"), lengths),
    ...switches,
    setting(
      text("rivals"),
      text("rivals-about"),
      iconButton("minus", "fewer", setRivals(terms.rivals - 1), QUICK),
      h("output", null, terms.rivals),
      iconButton("plus", "more", setRivals(terms.rivals + 1), QUICK),
    ),
    setting(
      text("level"),
      text("level-about"),
      option(text("easy"), terms.easy, set({ easy: true })),
      option(text("hard"), !terms.easy, set({ easy: false })),
    ),
  ];
}

// A game night: who is coming, and later its tables and standings.
/** @import {NightGuest, NightPage, NightTable} from "../protocol.js" */
/** @import {VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { act, openTable } from "../session.js";
import { h } from "../vendor/preact.js";
import { bar, menuButton } from "./bar.js";
import { countdown } from "./clock.js";
import { settingsOf } from "./lobby.js";
import { folded } from "./options.js";
import { avatar, classes, icon, rich } from "./parts.js";

/**
 * @param {NightPage} page
 * @returns {VNode}
 */
export function night(page) {
  const { id: table, guests } = page;
  const options = settingsOf(table, page.options);
  const commands = page.commands.map(({ name, label }) => {
    const onClick = () => act({ type: "arrange", table, name });
    return h("button", { key: label, class: "button primary", onClick }, label);
  });
  return h(
    "main",
    { key: table, class: "lobby night" },
    bar(page.title, page.venue, menuButton()),
    h(
      "div",
      { class: "scroller" },
      page.has_champion ? podium(guests) : stage(page),
      page.terms.length > 0 &&
        h(
          "ul",
          { class: "terms" },
          page.terms.map((line) => h("li", null, rich(line))),
        ),
      page.starts_at && options.length > 0 ? folded(options) : options,
      page.tables.length > 0 && h("div", { class: "night-tables" }, page.tables.map(watchButton)),
      h(
        "section",
        { class: classes("company", page.rule && "ranked") },
        h("h2", null, rich(page.heading)),
        h("ul", null, guests.map(row)),
      ),
      page.rule && h("p", { class: "note" }, rich(page.rule)),
    ),
    h(
      "footer",
      null,
      page.status && h("p", { class: "note", role: "status" }, rich(page.status)),
      commands,
    ),
  );
}

/**
 * @param {NightPage} page
 * @returns {VNode}
 */
function stage({ stage: name, starts_at, timer, locale }) {
  const format = new Intl.DateTimeFormat(locale, {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
  });
  return h(
    "h2",
    { class: "stage" },
    starts_at ? format.format(starts_at * 1000) : name,
    timer && countdown("next-deal", ...timer),
  );
}

/**
 * @param {NightGuest[]} guests
 * @returns {VNode}
 */
function podium(guests) {
  const steps = guests
    .slice(0, 3)
    .map((who) =>
      h(
        "li",
        null,
        who.rank === 1 && icon("trophy"),
        avatar(who),
        h("bdi", null, who.name),
        h("b", null, who.rank),
      ),
    );
  return h("ol", { class: "podium" }, steps);
}

/**
 * @param {NightTable} table
 * @returns {VNode}
 */
function watchButton({ table, name, players }) {
  return h(
    "button",
    { key: table, class: "link", onClick: () => openTable(table) },
    h("span", null, h("b", null, `👀 ${name}`), h("small", null, players)),
  );
}

/**
 * @param {NightGuest} who
 * @returns {VNode}
 */
function row(who) {
  const note = [who.me && text("you"), who.note].filter(Boolean).join(" · ");
  return h(
    "li",
    { class: classes(who.me && "own") },
    who.rank && h("span", { class: "rank" }, who.rank),
    avatar(who),
    h("span", { class: "who" }, h("bdi", null, who.name), note && h("small", null, note)),
    who.rank && h("b", { class: "score" }, who.points),
  );
}

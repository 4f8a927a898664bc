// A table before its deal.
/** @import {Lobby, LobbySeat, OptionRow} from "../protocol.js" */
/** @import {VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { share } from "../host.js";
import { act } from "../session.js";
import { h } from "../vendor/preact.js";
import { bar, menuButton } from "./bar.js";
import { folded, option, QUICK, setting } from "./options.js";
import { avatar, classes, icon, iconButton, rich } from "./parts.js";

/**
 * @param {Lobby} page
 * @returns {VNode}
 */
export function lobby(page) {
  const { id: table, share: link, commands } = page;
  /** @param {string} name */
  const arranging = (name) => () => act({ type: "arrange", table, name });
  const extras = page.extras.map(({ name, label }) =>
    h("button", { key: name, class: "button", onClick: arranging(name), ...QUICK }, label),
  );
  const options = settingsOf(table, page.options);
  return h(
    "main",
    { key: table, class: "lobby" },
    bar(page.title, page.venue, menuButton()),
    h(
      "div",
      { class: "scroller" },
      h(
        "section",
        { class: "company" },
        h("h2", null, rich(page.players)),
        extras.length > 0 && h("div", { class: "pair" }, extras),
        h(
          "ul",
          null,
          page.seats.map((each) => seat(table, each)),
        ),
      ),
      h(
        "ul",
        { class: "terms" },
        page.terms.map((line) => h("li", null, rich(line))),
      ),
      options.length > 0 && folded(options),
    ),
    h(
      "footer",
      null,
      page.status && h("p", { class: "note", role: "status" }, rich(page.status)),
      link &&
        h(
          "button",
          {
            class: classes("button", !commands.length && "primary"),
            onClick: () => share(...link),
          },
          icon("account-group"),
          text("share"),
        ),
      commands.map(({ name, label }) =>
        h("button", { key: name, class: "button primary", onClick: arranging(name) }, label),
      ),
    ),
  );
}

/**
 * @param {string} table
 * @param {OptionRow[]} rows
 * @returns {VNode[]}
 */
export function settingsOf(table, rows) {
  return rows.map(({ name, title, about, values }) =>
    setting(
      title,
      about,
      values.map(({ value, label, on }) =>
        option(label, on, () => act({ type: "option", table, name, value })),
      ),
    ),
  );
}

/**
 * @param {string} table
 * @param {LobbySeat} who
 * @returns {VNode}
 */
function seat(table, who) {
  const note = [who.me && text("you"), who.note].filter(Boolean).join(" · ");
  const remove = () => act({ type: "arrange", table, name: "dropbot", seat: who.number });
  const label = { "aria-label": `${text("remove")}: ${who.name}` };
  return h(
    "li",
    { key: who.number, class: classes(who.me && "own") },
    avatar(who),
    h("span", { class: "who" }, h("bdi", null, who.name), note && h("small", null, note)),
    who.removable && iconButton("close", "remove", remove, label),
  );
}

// One message: its bubble and its keyboard.
import { element, initial, redraw, tint } from "./dom.js";
import { absolute, formatted } from "./text.js";

export function newMessage(message, botId) {
  const data = { message: message.id };
  if (message.service) return element("p", { className: "service", data }, message.service);
  const { id, name } = message.sender;
  const fromBot = id === botId;
  return element(
    "article",
    { className: `message ${tint(id)}`, data: { ...data, from: fromBot ? "bot" : id } },
    element("span", { className: "avatar" }, !fromBot && initial(name)),
    element(
      "div",
      { className: "body" },
      element("div", { className: "bubble" }),
      element("div", { className: "keyboard" }),
    ),
  );
}

export function updateMessage(node, { keyboard, ...message }, reader) {
  if (message.service) return;
  node.classList.toggle("own", message.sender.id === reader.id);
  redraw(node.querySelector(".bubble"), message, () => bubble(message));
  redraw(node.querySelector(".keyboard"), keyboard, () =>
    keyboard.map((row) => element("div", {}, ...row.map(key))),
  );
}

/**
 * @typedef {object} Place A focused element, with what it takes to find it after a repaint.
 * @property {HTMLElement} node
 * @property {number} message Its message's id, or 0 outside the messages.
 * @property {number} row -1 outside a keyboard.
 * @property {number} across Its middle, as a share of the row's width.
 */

/**
 * @param {HTMLElement} node
 * @returns {Place}
 */
export function placeOf(node) {
  const message = node.closest("[data-message]");
  const keys = [...node.parentElement.children];
  return {
    node,
    message: Number(message?.dataset.message ?? 0),
    row: [...(message?.querySelectorAll(".keyboard > div") ?? [])].indexOf(node.parentElement),
    across: (keys.indexOf(node) + 0.5) / keys.length,
  };
}

/**
 * Finds what stands for a button or link that is gone: the same one, or else the nearest button.
 * A label counts as the same too, since a button's data changes with every move.
 * @param {Place} place
 * @param {HTMLElement[]} messages Where to look, the likeliest first.
 * @returns {HTMLElement | undefined}
 */
export function successor({ node, row, across }, messages) {
  const action = ({ dataset }) => dataset.callback ?? dataset.url ?? dataset.app ?? dataset.command;
  const alike = (other) => other.tagName === node.tagName;
  const matches = [
    (other) => alike(other) && action(other) === action(node),
    (other) => alike(other) && other.textContent === node.textContent,
    (other) => other.tagName === "BUTTON",
  ];
  const distance = (other) => Math.abs(other.row - row) + Math.abs(other.across - across);
  for (const match of matches) {
    for (const message of messages) {
      const places = [...message.querySelectorAll("button, a")].filter(match).map(placeOf);
      if (places.length) return places.sort((a, b) => distance(a) - distance(b))[0].node;
    }
  }
}

function bubble({ sender, photo, document: file, text, entities, sentAt }) {
  const time = absolute(sentAt, "t", document.documentElement.lang);
  return [
    element("bdi", { className: "sender" }, sender.name),
    photo && element("img", { src: `/files/${photo}`, alt: "", data: { photo } }),
    file &&
      element(
        "a",
        { href: `/files/${file.id}`, download: file.name, data: { document: file.name } },
        file.name,
      ),
    element("span", { data: { text: "" } }, ...formatted(text, entities)),
    element("small", { className: "sent" }, time),
  ];
}

function key({ text, url, web_app: app, callback_data: callback, style }) {
  const data = app ? { app: app.url } : url ? { url } : { callback };
  return element("button", { className: style ?? "", title: text, data }, text);
}

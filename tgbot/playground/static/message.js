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

function key({ text, url, callback_data: callback, style }) {
  const data = url ? { url } : { callback };
  return element("button", { className: style ?? "", title: text, data }, text);
}

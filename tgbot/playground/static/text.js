// A message's text and entities, as Telegram shows them.
import { element } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};
const BLOCKS = ["PRE", "BLOCKQUOTE"];
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export function formatted(text, entities) {
  const waiting = [...entities];
  function nodesBetween(position, end) {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const start = Math.max(entity.offset, position);
      nodes.push(text.slice(position, start));
      position = Math.min(entity.offset + entity.length, end);
      const node = wrapper(entity, text.slice(start, position));
      node.append(...nodesBetween(start, position));
      nodes.push(node);
      if (BLOCKS.includes(node.tagName) && text[position] === "\n") position += 1;
    }
    return [...nodes, text.slice(position, end)];
  }
  return nodesBetween(0, text.length);
}

function wrapper(entity, text) {
  switch (entity.type) {
    case "bot_command":
      return element("a", { href: "#", data: { command: text } });
    case "url":
    case "text_link":
      return element("a", { href: "#", data: { url: entity.url ?? text } });
    case "date_time":
      return element("time", { data: { unix: entity.unix_time, format: entity.date_time_format } });
    default:
      return element(TAGS[entity.type] ?? "span", { className: entity.type });
  }
}

// Without a format, a time keeps the text that the bot wrote.
export function showTimes(root, language) {
  for (const node of root.querySelectorAll("time[data-unix]:not([data-format=''])")) {
    const { unix, format } = node.dataset;
    const text = format === "r" ? relative(unix, language) : absolute(unix, format, language);
    if (node.textContent !== text) node.textContent = text;
  }
}

function relative(unix, language) {
  const seconds = Math.round(unix - Date.now() / 1000);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(language).format(Math.trunc(seconds / size), unit);
}

export function absolute(unix, format, language) {
  const parts = {
    w: { weekday: "long" },
    d: { day: "2-digit", month: "2-digit", year: "2-digit" },
    D: { day: "numeric", month: "long", year: "numeric" },
    t: { hour: "2-digit", minute: "2-digit" },
    T: { hour: "2-digit", minute: "2-digit", second: "2-digit" },
  };
  const options = Object.assign({}, ...[...format].map((letter) => parts[letter]));
  return new Date(unix * 1000).toLocaleString(language, options);
}

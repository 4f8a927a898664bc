// Small pieces of every screen.
/** @import {Portrait} from "../protocol.js" */
/** @import {ComponentChildren, VNode} from "../vendor/preact.js" */
import { boot, text } from "../boot.js";
import { h } from "../vendor/preact.js";

/** @type {Record<string, string>} */
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&#x27;": "'" };

/**
 * The server's markup as nodes. No browser parses it, so nothing but these tags can come of it.
 * @param {string} markup
 * @returns {ComponentChildren[]}
 */
export function rich(markup) {
  const parts = markup.split(/<(b|i|code|blockquote)>(.*?)<\/\1>/s);
  return parts.map((part, at) => {
    if (at % 3 === 1) return h(part, null, rich(parts[at + 1]));
    return at % 3 === 0 && part.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity);
  });
}

/**
 * @param {string | number} name In Material Design Icons.
 * @param {string} [more] Classes.
 * @returns {VNode}
 */
export function icon(name, more = "") {
  return h("span", { class: `icon icon-${name} ${more}`, "aria-hidden": true });
}

/**
 * @param {string} name The icon's.
 * @param {string} label The name of its text.
 * @param {() => void} onClick
 * @param {object} [more] Attributes.
 * @returns {VNode}
 */
export function iconButton(name, label, onClick, more) {
  const title = text(label);
  return h(
    "button",
    { key: label, class: "round", "aria-label": title, title, onClick, ...more },
    icon(name),
  );
}

/**
 * @param {...unknown} names
 * @returns {string}
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * @param {Portrait} who
 * @returns {VNode}
 */
export function avatar({ initials, hue, shape }) {
  return h("span", { class: `avatar hue-${hue} shape-${shape}`, "aria-hidden": true }, initials);
}

/**
 * @param {string | number} hash
 * @returns {VNode} A card's own picture, which is fetched when it first comes into sight.
 */
export function picture(hash) {
  const src = `${boot.art}/${hash}.webp`;
  // Until then, and if it fails, the card shows its icon.
  const onLoad = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) =>
    currentTarget.toggleAttribute("data-loaded", true);
  return h("img", { key: hash, loading: "lazy", src, alt: "", draggable: false, onLoad });
}

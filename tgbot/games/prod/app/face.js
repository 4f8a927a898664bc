// A card of Prod Down, as pictures.py draws it. game.css leaves out what a size has no room for.
/** @import {Face, Size} from "../../../miniapp/static/protocol.js" */
/** @import {VNode} from "../../../miniapp/static/vendor/preact.js" */
import { h } from "../../../miniapp/static/vendor/preact.js";
import { icon, picture } from "../../../miniapp/static/views/parts.js";

const VOWEL = "[aeiouyаеєёиіїоуыэюя]";
const CONSONANT = "[b-df-hj-np-tv-xzбвгґджзклмнпрстфхцчшщ]";
const SYLLABLE = new RegExp(`(${VOWEL}${CONSONANT}??)(?=${CONSONANT}${VOWEL}.)`, "giu");
const LONGEST_WHOLE = 9;
const WIDE = /[mwжмфшщыю]/giu;
const WORDY = 170; // characters; only the bot's own text for several steps is longer
const FULL_CARD_HOLDS = 270;

/**
 * Few browsers can hyphenate Ukrainian, and a small card is some eight letters wide.
 * @param {string} name
 * @returns {string}
 */
function breakable(name) {
  return name.replace(/\S+/g, (word) =>
    word.length > LONGEST_WHOLE
      ? word.slice(0, 2) + word.slice(2).replace(SYLLABLE, "$1\u00ad")
      : word,
  );
}

/**
 * @param {Face} face
 * @param {Size} size
 * @returns {VNode}
 */
export function draw(face, size) {
  // In play only a category matters, so Bugs and Tools on the table show that, not their names.
  const plain = face.category && (size === "small" || size === "chip");
  const name = String(plain ? face.category : face.name);
  const words = name.split(" ");
  const letters = Math.min(
    LONGEST_WHOLE,
    Math.max(
      ...words.map((word) => word.length + (word.match(WIDE)?.length ?? 0) / 2),
      name.length / 2,
    ),
  );
  const { length } = String(face.effect);
  const scale = Math.min(1, Math.sqrt(FULL_CARD_HOLDS / length));
  return h(
    "span",
    {
      class: `face ${face.type}${length > WORDY ? " wordy" : ""}`,
      style: { "--letters": String(letters), "--scale": String(scale) },
    },
    h(
      "span",
      { class: "art" },
      face.art && size !== "chip" && picture(face.art),
      h("span", { class: "badge" }, icon(face.type_icon), h("span", null, face.type_name)),
      face.category &&
        h(
          "span",
          { class: "badge category" },
          icon(face.category_icon),
          h("span", null, face.category),
        ),
      icon(plain || (face.category && size === "held") ? face.category_icon : face.icon, "emblem"),
    ),
    h("b", { class: "title" }, size === "small" || size === "held" ? breakable(name) : name),
    h("span", { class: "effect" }, face.effect),
    h("i", { class: "quip" }, face.quip),
  );
}

/** @returns {VNode} */
export function back() {
  return h("span", { class: "face back" }, icon("bug"));
}

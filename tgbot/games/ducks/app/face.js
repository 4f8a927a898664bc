// A duck or a lifebuoy, as pictures.py draws them.
/** @import {Face} from "../../../miniapp/static/protocol.js" */
/** @import {VNode} from "../../../miniapp/static/vendor/preact.js" */
import { h } from "../../../miniapp/static/vendor/preact.js";
import { icon } from "../../../miniapp/static/views/parts.js";

/**
 * @param {Face} face
 * @returns {VNode}
 */
export function draw(face) {
  if (face.side) return h("span", { class: `lifebuoy ${face.side}` }, h("b", null, face.worth));
  return h(
    "span",
    { class: `face ${face.colour}` },
    h("span", { class: "suit" }),
    h("b", { class: "value" }, face.value),
    h("span", { class: "duck" }, icon(face.hat, "hat")),
    h("span", { class: "water" }, face.label),
  );
}

/** @returns {VNode} */
export function back() {
  return h("span", { class: "face back" }, icon("duck"));
}

// What every lit spot has in common.
/** @import {Choice, Scene} from "../protocol.js" */
/** @import {VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { choose, hintedChoice } from "../choosing.js";
import { state } from "../state.js";
import { h } from "../vendor/preact.js";
import { card, labelOf, readOnHold } from "./card.js";
import { classes, icon } from "./parts.js";

/**
 * @param {Scene} scene
 * @param {Choice | undefined} choice
 * @returns {{class: string, props: object, signs: (VNode | false)[]}}
 */
export function lighting(scene, choice) {
  if (!choice) return { class: "", props: {}, signs: [] };
  const hinted = choice === hintedChoice(scene);
  const waits = Boolean(state.pending || (choice.move && state.settling && !state.step));
  return {
    class: classes("lit", choice.style, hinted && "hinted"),
    props: {
      "data-move": choice.move,
      "data-step": choice.step,
      "aria-disabled": waits || undefined,
      "aria-description": hinted ? text("hinted") : undefined,
    },
    signs: [
      hinted && icon("lightbulb-on", "sign hint-sign"),
      choice.sign !== undefined && icon(choice.sign, "sign danger-sign"),
    ],
  };
}

/**
 * @param {Scene} scene
 * @param {Choice} choice Of the tray, or a button.
 * @returns {VNode}
 */
export function choiceButton(scene, choice) {
  const light = lighting(scene, choice);
  const { cards = [], label } = choice;
  const inTray = choice.spot === "tray";
  return h(
    "button",
    {
      key: choice.move ?? `to ${choice.step}`,
      class: classes(inTray && cards.length ? "offered" : "button", light.class),
      "aria-label": cards.length ? classes(labelOf(cards), label) : undefined,
      onClick: () => choose(scene, choice),
      ...(cards.length === 1 && readOnHold(cards[0])),
      ...light.props,
    },
    choice.icon && icon(choice.icon),
    cards.map((id) => card(scene.game, id, inTray ? "small" : "chip")),
    label && h("span", { class: "label" }, label),
    light.signs,
  );
}

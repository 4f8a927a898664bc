// A game in progress: the heading, the news, the felt, and below them all that is the player's.
/** @import {Scene} from "../protocol.js" */
/** @import {VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { choiceAt, raisedPlaces, stepOf, tapCard } from "../choosing.js";
import { isAccidental } from "../guard.js";
import { recall } from "../memory.js";
import { skipReplay } from "../replay.js";
import { act, look, openTable } from "../session.js";
import { change, NOTHING_CHOSEN, state } from "../state.js";
import { h } from "../vendor/preact.js";
import { card, labelOf, readOnHold } from "./card.js";
import { choiceButton, lighting } from "./choice.js";
import { countdown } from "./clock.js";
import { felt } from "./felt.js";
import { classes, iconButton, rich } from "./parts.js";

/**
 * @param {Scene} scene
 * @param {Scene} board
 * @returns {VNode}
 */
export function table(scene, board) {
  const props = { key: scene.id, class: classes("table", scene.asked && "asked") };
  return h(
    "main",
    { ...props, "data-decision": scene.decision },
    heading(scene),
    news(scene),
    felt(scene, board),
    prompt(scene),
    hand(scene),
    actions(scene),
  );
}

/**
 * @param {Scene} scene
 * @returns {VNode}
 */
function heading(scene) {
  const askHint = () => {
    skipReplay();
    act({ type: "hint", table: scene.id, decision: scene.decision });
  };
  return h(
    "header",
    { class: "bar" },
    iconButton("chevron-left", "tables", () => openTable("")),
    h(
      "div",
      { class: "heading" },
      h("h1", null, rich(scene.heading)),
      h("p", null, scene.ends_at && countdown("game-ends", 0, scene.ends_at), scene.title),
    ),
    scene.has_hint && iconButton("lightbulb-on", "hint", askHint),
    iconButton("book-open-variant", "rules", () => look("rules", text("rules"))),
  );
}

/**
 * @param {Scene} scene
 * @returns {VNode}
 */
function news(scene) {
  // The tip beside an offer says what it costs, so it comes each time.
  const tip = !state.result && (scene.offers.length || !recall(`tip ${scene.tip}`)) && scene.tip;
  return h(
    "div",
    { class: classes("news", tip && "tip") },
    h("p", { role: "status" }, rich(tip || state.news.join("\n").replaceAll("\n↳", " ↳"))),
    iconButton("history", "history", () => look("history", text("history"))),
  );
}

/**
 * @param {Scene} scene
 * @returns {VNode}
 */
function prompt(scene) {
  return h(
    "div",
    { class: "prompt" },
    h("p", { role: "status" }, rich(state.reading?.why ?? stepOf(scene).ask)),
    scene.timer && countdown("time-left", ...scene.timer),
  );
}

/**
 * @param {Scene} scene
 * @returns {VNode}
 */
function hand(scene) {
  const raised = raisedPlaces(scene);
  const hinted = new Set(); // of equal cards, only one gets the sign
  const cards = scene.hand.map(({ card: id, kind }, place) => {
    const up = raised.includes(place) || state.reading?.place === place;
    const choice = up ? undefined : choiceAt(stepOf(scene), `hand:${kind}`);
    const light = lighting(scene, choice);
    const first = !hinted.has(choice) && hinted.add(choice);
    const playable = choice ?? choiceAt(scene.steps[""], `hand:${kind}`);
    const copy = scene.hand.slice(0, place).filter((other) => other.card === id).length;
    return h(
      "button",
      {
        key: `${id} ${copy}`,
        class: classes(light.class, scene.asked && !playable && "idle"),
        "aria-label": labelOf([id]),
        "aria-pressed": up,
        "data-quick": playable?.move ? undefined : "",
        onClick: () => tapCard(scene, place),
        ...readOnHold(id),
        ...light.props,
      },
      card(scene.game, id, "small"),
      first && light.signs,
    );
  });
  return h("div", { class: "hand", role: "group", "aria-label": text("hand") }, cards);
}

/**
 * @param {Scene} scene
 * @returns {VNode}
 */
function actions(scene) {
  const buttons = stepOf(scene).choices.filter(({ spot }) => spot === "button");
  const offers = scene.offers.map(({ name, label }) => {
    const onClick = () => {
      if (!isAccidental()) act({ type: "offer", table: scene.id, round: scene.round, name });
    };
    const props = { key: name, "data-offer": name, "aria-disabled": state.settling || undefined };
    return h(
      "button",
      { ...props, class: classes("button", !scene.asked && "primary"), onClick },
      label,
    );
  });
  return h(
    "div",
    { class: "actions" },
    state.step && iconButton("close", "cancel", () => change(NOTHING_CHOSEN)),
    offers,
    buttons.map((choice) => choiceButton(scene, choice)),
  );
}

// A game in progress: the heading, the news, the felt, and below them all that is the player's.
/** @import {Scene} from "../protocol.js" */
/** @import {VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { choiceAt, raisedPlaces, stepOf, tapCard } from "../choosing.js";
import { isAccidental } from "../guard.js";
import { recall } from "../memory.js";
import { skipReplay } from "../replay.js";
import { act, look, openMenu } from "../session.js";
import { change, NOTHING_CHOSEN, state } from "../state.js";
import { h } from "../vendor/preact.js";
import { bar, menuButton, reactButton } from "./bar.js";
import { card, labelOf, readOnHold } from "./card.js";
import { choiceButton, lighting } from "./choice.js";
import { countdown } from "./clock.js";
import { felt } from "./felt.js";
import { classes, icon, iconButton, rich } from "./parts.js";

const PASSING = ["pass-on", "stop-passing"]; // on offer for days, so they must not shout
const AUTO_ANSWER = "auto-answer"; // the one offer that stands beside a move

/**
 * @param {Scene} scene
 * @param {Scene} board
 * @returns {VNode}
 */
export function table(scene, board) {
  const props = {
    key: scene.id,
    class: classes("table", scene.asked && "asked", scene.me === null && "watched"),
  };
  return h(
    "main",
    { ...props, "data-decision": scene.decision },
    heading(scene),
    news(),
    felt(scene, board),
    tip(scene),
    prompt(scene),
    scene.me !== null && hand(scene),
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
  const rules = iconButton("book-open-variant", "rules", () => look("rules", text("rules")));
  const skip = h("button", { class: "button", onClick: () => openMenu("leave") }, text("skip"));
  const hint = scene.asked && iconButton("lightbulb-on", "hint", askHint);
  return bar(
    rich(scene.heading),
    [
      scene.ends_at && countdown("game-ends", 0, scene.ends_at),
      scene.me === null ? text("watching") : scene.title,
    ],
    scene.is_guided ? skip : [scene.is_practice ? hint : reactButton(), rules],
    menuButton(),
  );
}

/** @returns {VNode} What happened to the viewer comes first, and only the rest is ever cut. */
function news() {
  const { news: latest, outcome } = state;
  // Its cause is in the line below, until a later move takes that.
  const cause = outcome !== latest && outcome?.card && state.faces[outcome.card].name;
  const rest = (latest?.lines ?? []).join("\n").replaceAll("\n↳", " ↳");
  return h(
    "button",
    { class: "news", onClick: () => look("history", text("history")) },
    h(
      "span",
      { role: "status" },
      outcome &&
        h(
          "p",
          { class: "outcome" },
          rich(outcome.own.join("\n")),
          cause && h("small", null, cause),
        ),
      h("p", { class: "rest" }, rich(rest)),
    ),
    icon("history"),
    h("span", { class: "spoken" }, text("history")),
  );
}

/**
 * @param {Scene} scene
 * @returns {VNode | false} A hint's reason, a lesson, or the offer of automatic answers.
 */
function tip(scene) {
  const offer = scene.offers.find(({ name }) => name === AUTO_ANSWER);
  // The words beside an offer say what it costs, so they come each time.
  const isDue = offer || scene.is_guided || !(state.step || recall(`tip ${scene.tip}`));
  const words = state.reason ? `💡 ${state.reason}` : isDue && scene.tip && rich(scene.tip);
  if (state.result || !words) return false;
  return h("div", { class: "tip" }, h("p", null, words), offer && offerButton(scene, offer));
}

/**
 * @param {Scene} scene
 * @param {import("../protocol.js").Offer} offer
 * @returns {VNode}
 */
function offerButton(scene, { name, label }) {
  const onClick = () => {
    if (!isAccidental()) act({ type: "offer", table: scene.id, round: scene.round, name });
  };
  const props = { key: name, "data-offer": name, "aria-disabled": state.settling || undefined };
  const style = classes("button", !scene.asked && !PASSING.includes(name) && "primary");
  return h("button", { ...props, class: style, onClick }, label);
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
      card(scene.game, id, "held"),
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
  const offers = scene.offers.filter(({ name }) => name !== AUTO_ANSWER);
  return h(
    "div",
    { class: "actions" },
    state.step && iconButton("close", "cancel", () => change(NOTHING_CHOSEN)),
    offers.map((offer) => offerButton(scene, offer)),
    buttons.map((choice) => choiceButton(scene, choice)),
  );
}

// The table itself: the players in a ring, clockwise from the viewer, and the piles between them.
/** @import {DrawnMove, Pile, Scene} from "../protocol.js" */
/** @import {VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { choiceAt, choose, raisedPlaces, stepOf } from "../choosing.js";
import { look } from "../session.js";
import { change, state } from "../state.js";
import { h } from "../vendor/preact.js";
import { reaction } from "./bar.js";
import { card, labelOf } from "./card.js";
import { choiceButton, lighting } from "./choice.js";
import { avatar, classes, icon, rich } from "./parts.js";
import { roundResult } from "./result.js";

const ON_EACH_SIDE = [0, 0, 0, 1, 1, 1, 2, 2]; // by the number of rivals; the rest sit opposite
/** @type {Record<string, string>} */
const ROLE_ICONS = { "to-move": "play", attacked: "target" };

/**
 * @param {Scene} scene For what may be tapped.
 * @param {Scene} board For what lies there.
 * @returns {VNode}
 */
export function felt(scene, board) {
  const count = board.seats.length;
  const lowest = board.me ?? 0;
  const [own, ...rivals] = board.seats.map((_, at) => seat(scene, board, (lowest + at) % count));
  const aside = ON_EACH_SIDE[rivals.length] ?? 2;
  const tray = stepOf(scene).choices.filter(({ spot }) => spot === "tray");
  const shown = shownCard(scene);
  const covered = Boolean(state.result) || tray.length > 0;
  return h(
    "section",
    { class: "felt" },
    board.banner && h("p", { class: "banner" }, rich(board.banner)),
    h(
      "div",
      { class: "ring", inert: covered },
      h("div", { class: "left" }, rivals.slice(0, aside)),
      h("div", { class: "opposite" }, rivals.slice(aside, rivals.length - aside)),
      h("div", { class: "right" }, rivals.slice(rivals.length - aside)),
      h(
        "div",
        { class: "middle", "data-spot": "middle" },
        h(
          "div",
          { class: "piles", inert: Boolean(shown) },
          board.piles.map((each) => pile(scene, each)),
        ),
        shown && !covered && preview(scene, shown, "brief"),
      ),
      own,
    ),
    state.showing && !(covered || shown) && showing(scene, state.showing),
    state.result
      ? roundResult(scene, state.result)
      : covered &&
          h(
            "div",
            { class: "tray" },
            shown && preview(scene, shown, "row"),
            h(
              "div",
              { class: "options" },
              tray.map((choice) => choiceButton(scene, choice)),
            ),
          ),
  );
}

/**
 * It takes no taps, and the news says the same.
 * @param {Scene} scene
 * @param {DrawnMove} move
 * @returns {VNode}
 */
function showing(scene, move) {
  const { card: id, moment } = move;
  return h(
    "div",
    { key: move, class: "showing", "aria-hidden": true },
    id && card(scene.game, id, "row"),
    moment &&
      h(
        "p",
        { class: `moment ${moment.name}` },
        icon(moment.icon),
        h("b", null, rich(moment.caption)),
      ),
  );
}

/**
 * @param {Scene} scene
 * @returns {string | undefined}
 */
function shownCard(scene) {
  if (state.reading) return scene.hand[state.reading.place].card;
  const { shows } = stepOf(scene);
  return shows && (scene.hand[raisedPlaces(scene)[0]]?.card ?? shows);
}

/**
 * @param {Scene} scene
 * @param {string} id
 * @param {"brief" | "row"} size
 * @returns {VNode}
 */
function preview(scene, id, size) {
  const onClick = () => change({ zoom: id });
  return h("button", { key: id, class: "preview", onClick }, card(scene.game, id, size));
}

/**
 * @param {Scene} scene
 * @param {Scene} board
 * @param {number} place
 * @returns {VNode}
 */
function seat(scene, board, place) {
  const who = board.seats[place];
  const { name, figures, marks, cards, cards_label, slots, role } = who;
  const spot = `seat:${place}`;
  const choice = choiceAt(stepOf(scene), spot);
  const light = lighting(scene, choice);
  const own = place === board.me;
  const isLowest = place === (board.me ?? 0);
  const facts = [
    own ? `${name} (${text("you")})` : name,
    role in ROLE_ICONS && text(role),
    ...[...figures, ...marks].map(({ label }) => label),
    cards_label,
    labelOf(cards),
  ];
  return h(
    "button",
    {
      key: place,
      class: classes("seat", isLowest && "own", role, light.class),
      "data-spot": spot,
      "aria-label": facts.filter(Boolean).join(", "),
      onClick: () => (choice ? choose(scene, choice) : look(spot, name)),
      ...light.props,
    },
    h(
      "span",
      { class: "name" },
      avatar(who),
      h("bdi", null, own ? name : who.short),
      own && h("small", null, text("you")),
    ),
    reaction(place),
    h(
      "span",
      { class: "slots" },
      cards.map((id) => card(board.game, id, "chip")),
      Array.from({ length: slots - cards.length }, () => h("span", { class: "slot" })),
    ),
    h(
      "span",
      { class: "figures" },
      figures.map((figure) => h("span", { title: figure.label }, icon(figure.icon), figure.value)),
    ),
    h(
      "span",
      { class: "marks" },
      marks.map((mark) => icon(mark.icon, "sign")),
    ),
    role in ROLE_ICONS && icon(ROLE_ICONS[role], "sign role"),
    light.signs,
  );
}

/**
 * @param {Scene} scene
 * @param {Pile} pile
 * @returns {VNode}
 */
function pile(scene, { spot, label, count, cards, opens }) {
  const choice = choiceAt(stepOf(scene), spot);
  const light = lighting(scene, choice);
  const faceUp = cards.filter((id) => id !== null);
  return h(
    "button",
    {
      key: spot,
      class: classes("pile", light.class),
      "data-spot": spot,
      disabled: !(choice || opens),
      "aria-hidden": label ? undefined : true,
      "aria-label": [label, String(count ?? ""), labelOf(faceUp)].filter(Boolean).join(", "),
      onClick: () => (choice ? choose(scene, choice) : look(spot, label)),
      ...light.props,
    },
    h(
      "span",
      { class: "cards" },
      cards.map((id) => card(scene.game, id, "small")),
      count !== null && h("b", { class: "count" }, count),
    ),
    h("span", { class: "label" }, label),
    light.signs,
  );
}

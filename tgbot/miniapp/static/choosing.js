// Walks the steps that the server has laid out, from a first tap to a move.
/** @import {Choice, Scene, DrawnStep} from "./protocol.js" */
import { text } from "./boot.js";
import { cue } from "./cues.js";
import { isAccidental } from "./guard.js";
import { remember } from "./memory.js";
import { skipReplay } from "./replay.js";
import { act } from "./session.js";
import { change, NOTHING_CHOSEN, state } from "./state.js";

/**
 * @param {Scene} scene
 * @returns {DrawnStep}
 */
export function stepOf(scene) {
  return scene.steps[state.step];
}

/**
 * @param {DrawnStep} step
 * @param {string} spot
 * @returns {Choice | undefined} What the spot leads to, if it is lit.
 */
export function choiceAt(step, spot) {
  return step.choices.find((choice) => choice.spot === spot && !choice.why);
}

/**
 * @param {Scene} scene
 * @returns {number[]} Places in the hand. Of equal cards, it is the tapped ones that rise.
 */
export function raisedPlaces(scene) {
  const left = [...new Set([...state.tapped, ...scene.hand.keys()])];
  return (stepOf(scene).raised ?? []).flatMap((kind) =>
    left.splice(
      left.findIndex((place) => scene.hand[place].kind === kind),
      1,
    ),
  );
}

/**
 * @param {Scene} scene
 * @returns {Choice | undefined} The next tap on the shortest way to the hinted or guided move.
 */
export function hintedChoice(scene) {
  if (!(state.hint || scene.is_guided)) return undefined;
  /** @type {Map<string, Choice | undefined>} By step, the first tap of the way to it. */
  const ways = new Map([[state.step, undefined]]);
  for (const [name, first] of ways) {
    for (const choice of scene.steps[name].choices) {
      if (choice.move && (scene.is_guided || choice.move === state.hint)) return first ?? choice;
      if (choice.step && !ways.has(choice.step)) ways.set(choice.step, first ?? choice);
    }
  }
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 * @param {number[]} tapped
 */
export function choose(scene, choice, tapped = state.tapped) {
  if (state.pending || (choice.move && isAccidental())) return;
  skipReplay();
  cue(choice.move ? "move" : "choice");
  if (choice.move) {
    remember(`tip ${scene.tip}`, "read");
    act({ type: "move", table: scene.id, decision: scene.decision, code: choice.move });
  } else {
    change({ step: choice.step, tapped, reading: null });
  }
}

/**
 * @param {Scene} scene
 * @param {number} place
 */
export function tapCard(scene, place) {
  const raised = raisedPlaces(scene);
  if (raised.includes(place) || state.reading?.place === place) {
    return keepOnly(
      scene,
      raised.filter((other) => other !== place),
    );
  }
  const spot = `hand:${scene.hand[place].kind}`;
  const next = choiceAt(stepOf(scene), spot);
  if (next) return choose(scene, next, [...raised, place]);
  const first = scene.steps[""].choices.find((choice) => choice.spot === spot);
  if (first && !first.why) return choose(scene, first, [place]);
  change({
    ...NOTHING_CHOSEN,
    showing: null,
    reading: { place, why: first?.why ?? text("not-asked") },
  });
}

/**
 * @param {Scene} scene
 * @param {number[]} places
 */
function keepOnly(scene, places) {
  const step = places.reduce(
    (name, place) => choiceAt(scene.steps[name], `hand:${scene.hand[place].kind}`)?.step ?? name,
    "",
  );
  change({ step, tapped: places, reading: null });
}

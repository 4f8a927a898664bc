// Cards in the air, from one spot of the screen to another.
/** @import {Flight, Scene} from "./protocol.js" */
import { render } from "./vendor/preact.js";
import { card } from "./views/card.js";

const LEG_MS = 280;
const HOVER_MS = 240; // at each spot on the way
const READING_MS = 450; // for a move in which nothing flies
const MOST_CARDS = 4; // in one flight

const air = /** @type {HTMLElement} */ (document.querySelector("#air"));

/** @returns {boolean} */
export function wantsCalm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * The first flight is the move itself, and the others are what comes of it.
 * @param {Scene} scene
 * @param {Flight[]} flights
 * @param {number} speed
 * @param {boolean} more Whether another move is waiting to take its line away.
 */
export async function fly(scene, flights, speed, more) {
  if (more && !flights.length) await new Promise((done) => setTimeout(done, READING_MS / speed));
  for (const wave of [flights.slice(0, 1), flights.slice(1)]) {
    const flown = await Promise.allSettled(wave.flatMap((flight) => launch(scene, flight, speed)));
    if (flown.some(({ status }) => status === "rejected")) return; // they were landed
  }
}

export function land() {
  for (const flying of air.getAnimations({ subtree: true })) flying.cancel();
}

/**
 * @param {Scene} scene
 * @param {Flight} flight
 * @param {number} speed
 * @returns {Promise<unknown>[]}
 */
function launch(scene, { cards, path }, speed) {
  const spots = path.map((spot) => document.querySelector(`[data-spot="${spot}"]`));
  if (spots.includes(null)) return [];
  const points = spots.map((spot) => /** @type {Element} */ (spot).getBoundingClientRect());
  const duration = LEG_MS * (path.length - 1) + HOVER_MS * (path.length - 2);
  const shown = cards.slice(0, MOST_CARDS);
  return shown.map((id, place) => {
    const node = air.appendChild(document.createElement("div"));
    render(card(scene.game, id, "small"), node);
    const aside = place - (shown.length - 1) / 2;
    const frames = points.flatMap((box, at) => {
      const end = at === 0 || at === path.length - 1;
      const x = box.left + box.width / 2 + aside * (end ? 8 : 40);
      const y = box.top + box.height / 2;
      const transform = `translate(${x}px, ${y}px) rotate(${aside * 8}deg) scale(${end ? 0.55 : 1.1})`;
      const leaves = (at * (LEG_MS + HOVER_MS)) / duration;
      const offsets = end ? [at && 1] : [leaves - HOVER_MS / duration, leaves];
      return offsets.map((offset) => ({ transform, offset, easing: "cubic-bezier(.3,0,.2,1)" }));
    });
    return node.animate(frames, duration / speed).finished.finally(() => node.remove());
  });
}

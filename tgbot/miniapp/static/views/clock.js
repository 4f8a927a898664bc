// Countdowns. They tick by themselves, so that the page is not drawn again for each second.
/** @import {VNode} from "../vendor/preact.js" */
import { text } from "../boot.js";
import { state } from "../state.js";
import { h } from "../vendor/preact.js";

const HURRY_SECONDS = 10;

/**
 * @param {number} seconds
 * @returns {string}
 */
function written(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const shown = parts[0] ? parts : parts.slice(1);
  return shown.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}

/** @param {HTMLElement | null} node */
function tick(node) {
  if (!node) return;
  const [start, end] = [Number(node.dataset.start), Number(node.dataset.end)];
  const left = Math.max(0, end - state.skew - Date.now() / 1000);
  const now = written(Math.ceil(left));
  if (node.textContent !== now) node.textContent = now;
  node.style.setProperty("--left", String(Math.min(1, left / (end - start))));
  node.toggleAttribute("data-hurry", left < HURRY_SECONDS);
}

setInterval(() => {
  for (const node of document.querySelectorAll("[role=timer]")) {
    tick(/** @type {HTMLElement} */ (node));
  }
}, 250);

/**
 * @param {"time-left" | "game-ends" | "next-deal"} name Its text's, and its class.
 * @param {number} start
 * @param {number} end
 * @returns {VNode}
 */
export function countdown(name, start, end) {
  const times = { "data-start": start, "data-end": end };
  const label = text(name);
  return h("span", {
    key: end,
    class: name,
    role: "timer",
    "aria-label": label,
    ...times,
    ref: tick,
  });
}

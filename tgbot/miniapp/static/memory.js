// What outlives a reload. A browser may forbid storage in a frame; then it does not.
import { user } from "./boot.js";

// One tab may show the app to several people, as the playground's does.
const PREFIX = `stolyk ${user.id} `;

/** @type {Map<string, string>} */
const fallback = new Map();

/** @typedef {"sessionStorage" | "localStorage"} Shelf The second outlives the window too. */

/**
 * @param {string} key
 * @param {Shelf} shelf
 * @returns {string}
 */
export function recall(key, shelf = "sessionStorage") {
  try {
    return fallback.get(key) ?? window[shelf].getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {Shelf} shelf
 */
export function remember(key, value, shelf = "sessionStorage") {
  try {
    window[shelf].setItem(PREFIX + key, value);
  } catch {
    fallback.set(key, value);
  }
}

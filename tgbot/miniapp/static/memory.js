// What outlives a reload. A browser may forbid storage in a frame; then it does not.
import { user } from "./boot.js";

// One tab may show the app to several people, as the playground's does.
const PREFIX = `stolyk ${user.id} `;

/** @type {Map<string, string>} */
const fallback = new Map();

/**
 * @param {string} key
 * @returns {string}
 */
export function recall(key) {
  try {
    return fallback.get(key) ?? sessionStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    sessionStorage.setItem(PREFIX + key, value);
  } catch {
    fallback.set(key, value);
  }
}

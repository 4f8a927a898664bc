// What outlives a reload. A browser may forbid storage in a frame; then it does not.

/** @type {Map<string, string>} */
const fallback = new Map();

/**
 * @param {string} key
 * @returns {string}
 */
export function recall(key) {
  try {
    return fallback.get(key) ?? sessionStorage.getItem(`stolyk ${key}`) ?? "";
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
    sessionStorage.setItem(`stolyk ${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}

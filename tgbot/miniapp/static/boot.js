// What the page is given before it has a connection: by the server, and by Telegram.

/**
 * @type {{
 *   release: string, socket: string, art: string, main: string, games: string[],
 *   guards_taps: boolean, locale: string, texts: Record<string, Record<string, string>>,
 * }}
 */
export const boot = JSON.parse(document.querySelector("#boot")?.textContent ?? "");

export const fragment = new URLSearchParams(location.hash.slice(1));
export const launch = fragment.get("tgWebAppData") ?? "";

/**
 * @param {string | null} json From outside, so it may be anything.
 * @returns {Record<string, unknown>}
 */
export function parsed(json) {
  try {
    return Object(JSON.parse(json ?? ""));
  } catch {
    return {};
  }
}

const signed = new URLSearchParams(launch);

/** As the address has it. Only the server can tell whether that is true. */
export const user = parsed(signed.get("user"));

/** @returns {string} The table that the address names; empty for the list of tables. */
export function firstTable() {
  const named =
    new URLSearchParams(location.search).get("table") ?? signed.get("start_param") ?? "";
  return named.replace(/[^\w-]/g, "-").slice(0, 64);
}

/** @param {string} table So that a reload comes back to it. */
export function rememberTable(table) {
  history.replaceState(null, "", `?table=${table}${location.hash}`);
}

/** @param {string} locale */
export function speak(locale) {
  document.documentElement.lang = Object.hasOwn(boot.texts, locale) ? locale : boot.locale;
}

/**
 * @param {string} name An attribute of `app-page`.
 * @returns {string}
 */
export function text(name) {
  return boot.texts[document.documentElement.lang][name];
}

speak(String(user.language_code).slice(0, 2));

// Telegram around the page: its theme, its window and its buttons.
import { fragment, parsed, user } from "./boot.js";
import { hasHost, listen, post } from "./bridge.js";
import { recall, remember } from "./memory.js";

let active = true;
/** @type {boolean | undefined} Unknown at first, since Telegram's button outlives a reload. */
let backShown;

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const onPhone = /^(android|ios)/.test(fragment.get("tgWebAppPlatform") ?? "");

/** @param {object} colours Telegram's theme, by names such as `bg_color`. */
function applyTheme(colours) {
  for (const [name, value] of Object.entries(colours)) {
    if (/^#[\da-f]{6}$/i.test(value)) {
      root.style.setProperty(`--tg-theme-${name.replaceAll("_", "-")}`, value);
    }
  }
  const ground = root.style.getPropertyValue("--tg-theme-bg-color");
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(ground.slice(at, at + 2), 16));
  const dark = ground ? 0.3 * red + 0.59 * green + 0.11 * blue < 128 : prefersDark.matches;
  root.dataset.theme = dark ? "dark" : "light";
  if (ground) post("web_app_set_background_color", { color: ground });
}

/**
 * @param {string} name
 * @param {Record<string, number>} insets
 */
function applyInsets(name, insets) {
  for (const side of ["top", "right", "bottom", "left"]) {
    root.style.setProperty(`--tg-${name}-inset-${side}`, `${insets[side] ?? 0}px`);
  }
}

/**
 * @param {() => void} onBack
 * @param {() => void} onVisibility
 */
export function joinHost(onBack, onVisibility) {
  listen({
    back_button_pressed: onBack,
    theme_changed: ({ theme_params }) => applyTheme(theme_params ?? {}),
    safe_area_changed: (insets) => applyInsets("safe-area", insets),
    content_safe_area_changed: (insets) => applyInsets("content-safe-area", insets),
    viewport_changed({ height, is_state_stable }) {
      if (height && is_state_stable) root.style.setProperty("--tg-height", `${height}px`);
    },
    visibility_changed({ is_visible }) {
      active = is_visible;
      onVisibility();
    },
  });
  prefersDark.addEventListener("change", () => applyTheme({}));
  document.addEventListener("visibilitychange", onVisibility);

  if (parent !== window) post("iframe_ready", { reload_supported: false });
  applyTheme(parsed(fragment.get("tgWebAppThemeParams")));
  post("web_app_set_header_color", { color_key: "bg_color" });
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_ready");
  post("web_app_expand");
  for (const what of ["theme", "viewport", "safe_area", "content_safe_area"]) {
    post(`web_app_request_${what}`);
  }
}

/** @returns {boolean} */
export function isVisible() {
  return active && !document.hidden;
}

/**
 * A covered window is told only that it has lost the focus. On a phone, a page that is in plain
 * sight may not have the focus until it is touched.
 * @returns {boolean}
 */
export function isInFront() {
  return onPhone || document.hasFocus();
}

/** @param {boolean} shown */
export function showBack(shown) {
  if (shown !== backShown) post("web_app_setup_back_button", { is_visible: shown });
  backShown = shown;
}

/** @param {"choice" | "move" | "success" | "warning" | "error"} kind */
export function buzz(kind) {
  const feel = (/** @type {object} */ how) => post("web_app_trigger_haptic_feedback", how);
  if (kind === "choice") feel({ type: "selection_change" });
  else if (kind === "move") feel({ type: "impact", impact_style: "medium" });
  else feel({ type: "notification", notification_type: kind });
}

/** @returns {(() => void) | undefined} What closes the app, if Telegram is there to do it. */
export function closer() {
  return hasHost ? () => post("web_app_close", {}) : undefined;
}

/** So that the bot can call them to their move. They can play here whatever they answer. */
export function askToWrite() {
  if (user.allows_write_to_pm || recall("asked to write")) return;
  remember("asked to write", "yes");
  post("web_app_request_write_access");
}

/**
 * @param {string} url
 * @param {string} text
 */
export function share(url, text) {
  const query = `url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`;
  post("web_app_open_tg_link", { path_full: `/share/url?${query}` });
}

// Telegram around the page. All of it is optional: its script may come late, or never.
import { boot, fragment, parsed } from "./boot.js";

/** @type {import("@twa-dev/types").WebApp | undefined} */
let telegram;
let active = true;
let canGoBack = false;

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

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
}

/**
 * @param {() => void} onBack
 * @param {() => void} onVisibility
 */
export function joinHost(onBack, onVisibility) {
  applyTheme(parsed(fragment.get("tgWebAppThemeParams")));
  prefersDark.addEventListener("change", () => applyTheme({}));
  document.addEventListener("visibilitychange", onVisibility);

  const script = document.createElement("script");
  script.src = boot.telegram_script;
  script.onload = () => {
    const app = (telegram = Reflect.get(window, "Telegram")?.WebApp);
    if (!app) return;
    app.onEvent("themeChanged", () => applyTheme(app.themeParams));
    for (const event of ["activated", "deactivated"]) {
      app.onEvent(event, () => {
        active = event === "activated";
        onVisibility();
      });
    }
    app.BackButton.onClick(onBack);
    showBack(canGoBack);
    app.ready();
    app.expand();
    if (app.isVersionAtLeast("7.7")) app.disableVerticalSwipes();
  };
  // Only after the page's own load, which it would hold up if Telegram could not be reached.
  const fetchScript = () => setTimeout(() => document.head.append(script));
  if (document.readyState === "complete") fetchScript();
  else addEventListener("load", fetchScript);
}

/** @returns {boolean} */
export function isVisible() {
  return active && !document.hidden;
}

/** @param {boolean} shown */
export function showBack(shown) {
  canGoBack = shown;
  if (telegram && telegram.BackButton.isVisible !== shown) {
    telegram.BackButton[shown ? "show" : "hide"]();
  }
}

/** @param {"choice" | "move" | "success" | "warning" | "error"} kind */
export function buzz(kind) {
  if (kind === "choice") telegram?.HapticFeedback.selectionChanged();
  else if (kind === "move") telegram?.HapticFeedback.impactOccurred("medium");
  else telegram?.HapticFeedback.notificationOccurred(kind);
}

/** @returns {(() => void) | undefined} What closes the app, if Telegram is there to do it. */
export function closer() {
  return telegram && (() => telegram?.close());
}

// Starts the page, and draws whichever of its screens is due.
import { firstTable, launch, text } from "./boot.js";
import { joinHost, showBack } from "./host.js";
import { closeResult } from "./replay.js";
import { followVisibility } from "./session.js";
import { change, drawWith, NOTHING_CHOSEN, state } from "./state.js";
import { h, render } from "./vendor/preact.js";
import { loadFaces } from "./views/card.js";
import { home } from "./views/home.js";
import { lobby } from "./views/lobby.js";
import { menu } from "./views/menu.js";
import { night } from "./views/night.js";
import { notice, splash } from "./views/pages.js";
import { finalResult } from "./views/result.js";
import { sheet, zoom } from "./views/sheets.js";
import { table } from "./views/table.js";

const root = /** @type {HTMLElement} */ (document.querySelector("#app"));
let usesKeyboard = false;

/** @returns {(() => void) | undefined} What closes the topmost thing that is open. */
function closing() {
  if (state.menu) return () => change({ menu: null });
  if (state.reacting) return () => change({ reacting: false });
  if (state.zoom) return () => change({ zoom: null });
  if (state.sheet) return () => change({ sheet: null });
  if (state.result && !state.result.final) return closeResult;
  if (state.step || state.reading) return () => change(NOTHING_CHOSEN);
}

/** @returns {import("./vendor/preact.js").VNode} */
function page() {
  if (state.scene && state.result?.final) return finalResult(state.scene, state.result);
  if (state.scene && state.board) return table(state.scene, state.board);
  if (state.lobby) return lobby(state.lobby);
  if (state.night) return night(state.night);
  if (state.notice) return notice(state.notice);
  return state.home ? home(state.home) : splash();
}

function draw() {
  const { scene, status, toast } = state;
  const place = scene ?? state.lobby ?? state.night;
  const shown = place ?? state.home ?? state.notice;
  const trouble = shown && status !== "open" ? text(status) : "";
  const layers = [
    page(),
    state.sheet && sheet(scene, state.sheet),
    state.menu && menu(place?.id ?? "", state.menu),
    scene && state.zoom && zoom(scene, state.zoom),
    h("p", { class: `toast ${trouble && "trouble"}`, role: "alert" }, trouble || toast),
  ];
  render(layers, root);
  document.documentElement.dataset.game = place?.game ?? "";
  showBack(Boolean(closing()));
  // The button that had the focus is often gone after its tap.
  if (usesKeyboard && document.activeElement === document.body) {
    const next = root.querySelector(".result .primary, .tray button, .hand .lit, .hand button");
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }
}

addEventListener("resize", draw); // since a result measures itself
addEventListener("pointerdown", () => (usesKeyboard = false));
addEventListener("keydown", (event) => {
  usesKeyboard = true;
  if (event.key !== "Escape") return;
  event.preventDefault();
  closing()?.();
});

state.table = firstTable();
joinHost(() => closing()?.(), followVisibility);
drawWith(draw);
await loadFaces();
if (launch) followVisibility();
else change({ status: "forged" });

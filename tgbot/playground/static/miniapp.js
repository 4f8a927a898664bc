// Shows a Mini App over a phone's chat, and answers the few events of Telegram's that it needs.

/**
 * @typedef {object} Owner The player whose phone it is.
 * @property {() => boolean} mayWrite Whether the bot may write to them.
 * @property {() => Promise<boolean>} allowWriting Gives false if it has failed.
 * @property {(url: string) => void} follow
 */

/** @type {WeakMap<Element, Owner>} By phone. */
const owners = new WeakMap();

/**
 * @param {HTMLElement} phone
 * @param {string} url With its launch data.
 * @param {Owner} owner
 */
export function openApp(phone, url, owner) {
  owners.set(phone, owner);
  closeApp(phone);
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("#mini-app"));
  for (const part of phone.children) part.toggleAttribute("inert", true);
  phone.append(template.content.cloneNode(true));
  const frame = /** @type {HTMLIFrameElement} */ (phone.querySelector(".mini-app iframe"));
  frame.src = url;
  frame.focus({ preventScroll: true });
  phone.querySelector("[data-app-close]")?.addEventListener("click", () => closeApp(phone));
  phone.querySelector("[data-app-back]")?.addEventListener("click", () => {
    tell(frame, "back_button_pressed");
  });
  phone.querySelector("[data-cancel]")?.addEventListener("click", () => answer(frame, false));
  phone.querySelector("[data-allow]")?.addEventListener("click", async () => {
    showQuestion(frame, false); // before a second tap can land
    answer(frame, await owner.allowWriting());
  });
}

/**
 * @param {HTMLIFrameElement} frame
 * @param {string} eventType
 * @param {object} [eventData]
 */
function tell(frame, eventType, eventData) {
  const event = JSON.stringify({ eventType, eventData });
  frame.contentWindow?.postMessage(event, new URL(frame.src).origin);
}

/**
 * The question whether the bot may write.
 * @param {HTMLIFrameElement} frame
 * @param {boolean} shown
 */
function showQuestion(frame, shown) {
  const veil = frame.parentElement?.querySelector("[data-write-access]");
  veil?.toggleAttribute("hidden", !shown);
  frame.inert = shown;
  (shown ? veil?.querySelector("button") : frame)?.focus({ preventScroll: true });
}

/**
 * @param {HTMLIFrameElement} frame
 * @param {boolean} allowed
 */
function answer(frame, allowed) {
  showQuestion(frame, false);
  tell(frame, "write_access_requested", { status: allowed ? "allowed" : "cancelled" });
}

/** @param {Element} phone */
export function closeApp(phone) {
  const app = phone.querySelector(".mini-app");
  if (!app) return;
  const focused = app.contains(document.activeElement);
  app.remove();
  for (const part of phone.children) part.removeAttribute("inert");
  if (focused) /** @type {HTMLElement} */ (phone.querySelector(".messages")).focus();
}

addEventListener("message", ({ source, data }) => {
  const frame = [...document.querySelectorAll("iframe")].find((f) => f.contentWindow === source);
  const phone = frame?.closest(".phone");
  const owner = phone && owners.get(phone);
  if (!frame || !phone || !owner) return;
  const { eventType, eventData } = JSON.parse(data);
  if (eventType === "web_app_close") closeApp(phone);
  if (eventType === "web_app_setup_back_button") {
    phone.querySelector("[data-app-back]")?.toggleAttribute("hidden", !eventData.is_visible);
  }
  if (eventType === "web_app_request_write_access") {
    if (owner.mayWrite()) answer(frame, true);
    else showQuestion(frame, true);
  }
  if (eventType === "web_app_open_tg_link" && eventData.path_full.startsWith("/")) {
    owner.follow(`https://t.me${eventData.path_full}`);
  }
});

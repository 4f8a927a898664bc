// Shows a Mini App over a phone's chat, and answers the few events of Telegram's that it needs.

/**
 * @param {HTMLElement} phone
 * @param {string} url With its launch data.
 */
export function openApp(phone, url) {
  closeApp(phone);
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("#mini-app"));
  for (const part of phone.children) part.toggleAttribute("inert", true);
  phone.append(template.content.cloneNode(true));
  const frame = /** @type {HTMLIFrameElement} */ (phone.querySelector(".mini-app iframe"));
  frame.src = url;
  frame.focus({ preventScroll: true });
  phone.querySelector("[data-app-close]")?.addEventListener("click", () => closeApp(phone));
  phone.querySelector("[data-app-back]")?.addEventListener("click", () => {
    const event = JSON.stringify({ eventType: "back_button_pressed" });
    frame.contentWindow?.postMessage(event, new URL(url).origin);
  });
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
  if (!phone) return;
  const { eventType, eventData } = JSON.parse(data);
  if (eventType === "web_app_close") closeApp(phone);
  if (eventType === "web_app_setup_back_button") {
    phone.querySelector("[data-app-back]")?.toggleAttribute("hidden", !eventData.is_visible);
  }
});

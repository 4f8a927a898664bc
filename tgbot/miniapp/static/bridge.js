// Events to and from Telegram, as at core.telegram.org/api/web-events. Telegram's own script would
// carry them too, but telegram.org is blocked on some networks where Telegram itself works.
import { parsed } from "./boot.js";

/** @type {{postEvent: (type: string, json: string) => void} | undefined} */
const native = Reflect.get(window, "TelegramWebviewProxy");
const framed = parent !== window;

export const hasHost = Boolean(native) || framed;

/**
 * A host ignores the events that it is too old for.
 * @param {string} eventType
 * @param {object | ""} eventData
 */
export function post(eventType, eventData = "") {
  if (native) native.postEvent(eventType, JSON.stringify(eventData));
  else if (framed) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/** @param {Record<string, (data: any) => void>} handlers By event. */
export function listen(handlers) {
  /** @type {(type: string, data: unknown) => void} */
  const receiveEvent = (type, data) => handlers[type]?.(data ?? {});
  // Phones call the first, and Telegram Desktop the second.
  Object.assign(window, {
    Telegram: { WebView: { receiveEvent } },
    TelegramGameProxy: { receiveEvent },
  });
  addEventListener("message", ({ source, data }) => {
    if (!framed || source !== parent) return;
    const { eventType, eventData } = parsed(data);
    receiveEvent(String(eventType), eventData);
  });
}

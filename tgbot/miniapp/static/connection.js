// The one WebSocket. It is open only while the page is seen, and comes back by itself.
/** @import {Frame, Request} from "./protocol.js" */
import { boot, launch } from "./boot.js";
import { recall, remember } from "./memory.js";

const SILENCE_MS = 9000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];
const FULL_RETRY_MS = 15000;
const RELOAD_MS = 5000; // in a rolling upgrade, the next replica may be of the other release

// By `Close` in socket.py.
const OUTDATED = 4000;
/** @type {Record<number, Refusal>} */
const REFUSALS = { 4001: "forged", 4002: "expired", 4003: "too-many", 4005: "full" };

/**
 * @typedef {"forged" | "expired" | "too-many" | "full"} Refusal
 * @typedef {"connecting" | "open" | "reconnecting" | Refusal} Status
 */

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #retry = 0;
  #silence = 0;
  #listener;

  /**
   * @param {object} listener
   * @param {() => string} listener.table The one to open.
   * @param {() => void} listener.greeted
   * @param {(frame: Frame) => void} listener.heard
   * @param {(status: Status) => void} listener.lost
   */
  constructor(listener) {
    this.#listener = listener;
  }

  open() {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    const scheme = location.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(`${scheme}//${location.host}${boot.socket}`));
    this.#expectWord();
    socket.onopen = () => {
      const [table, zone] = [
        this.#listener.table(),
        Intl.DateTimeFormat().resolvedOptions().timeZone,
      ];
      this.send({ type: "hello", release: boot.release, launch, table, zone });
      this.#listener.greeted();
    };
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#expectWord();
      this.#listener.heard(JSON.parse(data));
    };
    socket.onclose = ({ code }) => this.#lose(code);
  }

  close() {
    clearTimeout(this.#retry);
    clearTimeout(this.#silence);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * @param {Request} request
   * @returns {boolean} Whether it has left.
   */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(request));
    return true;
  }

  // A dead network closes no socket.
  #expectWord() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#lose(0), SILENCE_MS);
  }

  /** @param {number} code */
  #lose(code) {
    this.close();
    if (code === OUTDATED && Date.now() - Number(recall("reloaded")) > RELOAD_MS) {
      remember("reloaded", String(Date.now()));
      location.reload();
      return;
    }
    const status = REFUSALS[code] ?? "reconnecting";
    this.#listener.lost(status);
    if (status === "forged" || status === "expired") return;
    const soon = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    const pause = status === "full" ? FULL_RETRY_MS : soon;
    // Spread out, since a replica's sockets are all lost at once.
    this.#retry = setTimeout(() => this.open(), pause * (0.5 + Math.random()));
  }
}

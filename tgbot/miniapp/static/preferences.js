// What a person has chosen or seen on this device.
import { recall, remember } from "./memory.js";
import { change } from "./state.js";

const ENDS_KEPT = 8;

/** @typedef {"sound" | "reactions"} Preference */

/**
 * @param {Preference} name
 * @returns {boolean}
 */
export function isOn(name) {
  return recall(name, "localStorage") !== "off";
}

/** @param {Preference} name */
export function toggle(name) {
  remember(name, isOn(name) ? "off" : "on", "localStorage");
  change({});
}

/** @returns {string[]} The latest tables whose end has been shown. */
export function endsSeen() {
  return recall("ends", "localStorage").split(" ");
}

/** @param {string} table */
export function noteEndSeen(table) {
  const others = endsSeen().filter((each) => each !== table);
  remember("ends", [table, ...others].slice(0, ENDS_KEPT).join(" "), "localStorage");
}

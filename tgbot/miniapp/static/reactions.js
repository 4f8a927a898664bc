// The reactions that can be sent, and how long one shows at a seat.
import { isOn } from "./preferences.js";
import { change, state } from "./state.js";

const SHOWN_MS = 3000;

/** With the names of their texts. A frame names one by its place here. */
export const REACTIONS = [
  ["👍", "well-played"],
  ["😂", "funny"],
  ["😱", "scary"],
  ["🔥", "hot"],
  ["😈", "wicked"],
  ["🙏", "mercy"],
];

/** @param {{place: number | null, what: number}} reaction */
export function showReaction({ place, what }) {
  if (!isOn("reactions")) return;
  const shown = { what, at: performance.now() };
  change({ reactions: { ...state.reactions, [String(place)]: shown } });
  setTimeout(() => {
    const others = Object.entries(state.reactions).filter(([, each]) => each !== shown);
    change({ reactions: Object.fromEntries(others) });
  }, SHOWN_MS);
}

// Sounds and haptics. Each only repeats something that the screen shows.
import { buzz } from "./host.js";
import { isOn } from "./preferences.js";

const VOLUME = 0.07;

/**
 * Notes are a pitch to start on, one to end on, and seconds.
 * @type {Record<string, {feel?: Parameters<typeof buzz>[0], wave: OscillatorType, notes: string}>}
 */
const CUES = {
  choice: { feel: "choice", wave: "sine", notes: "660 700 .04" },
  move: { feel: "move", wave: "triangle", notes: "330 180 .09" },
  card: { wave: "triangle", notes: "260 200 .06" },
  asked: { feel: "warning", wave: "sine", notes: "660 660 .09, 880 880 .14" },
  refused: { feel: "error", wave: "square", notes: "160 140 .12" },
  down: { feel: "error", wave: "sawtooth", notes: "520 260 .2, 260 50 .5" },
  senior: { feel: "move", wave: "sine", notes: "784 784 .07, 988 988 .07, 1319 1568 .22" },
  "right-quack": { feel: "move", wave: "sawtooth", notes: "520 330 .12, 560 350 .16" },
  "wrong-quack": { feel: "error", wave: "sawtooth", notes: "480 300 .12, 280 120 .35" },
  won: {
    feel: "success",
    wave: "triangle",
    notes: "523 523 .12, 659 659 .12, 784 784 .12, 1047 1047 .4",
  },
  lost: { wave: "triangle", notes: "392 392 .2, 330 330 .2, 262 247 .4" },
};

/** @type {AudioContext | undefined} */
let audio;

// A browser lets sound start only in a tap.
addEventListener(
  "click",
  () => {
    if (!isOn("sound")) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  },
  true,
);

/** @param {string} name A name that has no cue is silent. */
export function cue(name) {
  if (!(isOn("sound") && Object.hasOwn(CUES, name))) return;
  const { feel, wave, notes } = CUES[name];
  if (feel) buzz(feel);
  if (audio?.state !== "running") return;
  let at = audio.currentTime;
  for (const note of notes.split(", ")) {
    const [from, to, seconds] = note.split(" ").map(Number);
    const [tone, loudness] = [new OscillatorNode(audio, { type: wave }), new GainNode(audio)];
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
    loudness.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.002, at + seconds);
    tone.connect(loudness).connect(audio.destination);
    tone.start(at);
    tone.stop((at += seconds));
  }
}

// The page's few sounds, which are off until they are turned on. They are made here, not fetched.

import { byId } from "./dom.js";
import { keep, recall } from "./storage.js";

const VOLUME = 0.12;
const SILENCE = 0.001;
/** Each sound is some tones, one after another. */
const SOUNDS = {
  card: { hertz: [1100], secondsEach: 0.03 },
  right: { hertz: [660, 880], secondsEach: 0.11 },
  wrong: { hertz: [220, 165], secondsEach: 0.16 },
};

const toggle = byId("sound", HTMLButtonElement);
let isOn = recall("sound") === "on";
/** @type {AudioContext | undefined} */
let context;

showState();
toggle.addEventListener("click", () => {
  isOn = !isOn;
  keep("sound", isOn ? "on" : null);
  showState();
  play("right");
});

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!isOn) {
    return;
  }
  context ??= new AudioContext();
  void context.resume();
  const { hertz, secondsEach } = SOUNDS[name];
  let start = context.currentTime;
  for (const frequency of hertz) {
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(VOLUME, start);
    fade.gain.exponentialRampToValueAtTime(SILENCE, start + secondsEach);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    start += secondsEach;
    tone.stop(start);
  }
}

function showState() {
  toggle.textContent = isOn ? "🔊" : "🔇";
  toggle.setAttribute("aria-pressed", String(isOn));
}

// Plays a reel: a countdown, and then each frame at its time, by this device's own clock.
//
// Every frame is made beforehand, and goes up at the screen's refresh that is nearest to its time.
// None is ever skipped or cut short: if the device stalls, the rest are put off instead.

import { make } from "./dom.js";
import { makePicture } from "./pictures.js";
import { play } from "./sound.js";

/** @import { Reel } from "./wire.js" */

const HALF_A_REFRESH_MS = 8;
const LONGEST_STALL_MS = 50; // any less is made up by the next frame
const MS_TO_FIND_THE_PLACE = 1500; // before frames go on after a break

export class ReelPlayer {
  element = make("div", "reel");
  /** How many frames have gone up. */
  framesShown = 0;
  #frames;
  #delayMs;
  #onEnd;
  #digit = make("div", "countdown");
  #waitMs;
  #nextDueAt = 0;
  /** @type {number | null} */
  #request = null;

  /**
   * @param {Reel} reel
   * @param {HTMLElement[]} remarks To be read during the countdown.
   * @param {() => void} onEnd Called when the last frame has had its time.
   */
  constructor(reel, remarks, onEnd) {
    this.#frames = reel.frames.map(makePicture);
    for (const [index, frame] of this.#frames.entries()) {
      // A card that comes twice running must be seen to move.
      frame.classList.add(index % 2 === 0 ? "on-beat" : "off-beat");
    }
    this.#delayMs = reel.delay * 1000;
    this.#waitMs = reel.countdown * 1000;
    this.#onEnd = onEnd;
    this.#digit.setAttribute("aria-hidden", "true");
    this.element.setAttribute("aria-live", "assertive");
    this.element.append(make("div", "centred", ...remarks, this.#digit));
  }

  /** Starts, or goes on from the frame at which it was stopped. */
  start() {
    if (this.#request === null) {
      this.#nextDueAt = performance.now() + this.#waitMs;
      this.#waitMs = MS_TO_FIND_THE_PLACE;
      this.#waitForRefresh();
    }
  }

  stop() {
    if (this.#request !== null) {
      cancelAnimationFrame(this.#request);
      this.#request = null;
    }
  }

  #waitForRefresh() {
    this.#request = requestAnimationFrame(() => this.#onRefresh(performance.now()));
  }

  /** @param {number} now */
  #onRefresh(now) {
    const lateMs = now - this.#nextDueAt;
    if (lateMs < -HALF_A_REFRESH_MS) {
      this.#showSecondsLeft(-lateMs / 1000);
      this.#waitForRefresh();
      return;
    }
    const frame = this.#frames[this.framesShown];
    if (frame === undefined) {
      this.#request = null;
      this.element.replaceChildren();
      this.#onEnd();
      return;
    }
    this.element.replaceChildren(frame);
    play("card");
    const setsTheBeat = this.framesShown === 0 || lateMs > LONGEST_STALL_MS;
    this.#nextDueAt = (setsTheBeat ? now : this.#nextDueAt) + this.#delayMs;
    this.framesShown += 1;
    this.#waitForRefresh();
  }

  /** @param {number} seconds */
  #showSecondsLeft(seconds) {
    const digit = String(Math.ceil(seconds));
    if (this.#digit.isConnected && this.#digit.textContent !== digit) {
      this.#digit.textContent = digit;
    }
  }
}

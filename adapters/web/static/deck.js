// A deck that is counted down at the player's own pace: a tap or a key for each card.
//
// The clock here is only for show. The server times the answer.

import { make } from "./dom.js";
import { makeFrame } from "./pictures.js";
import { play } from "./sound.js";

/** @import { CardCode } from "./wire.js" */

const KEYS = [" ", "ArrowRight", "ArrowDown"];
const MS_BETWEEN_TICKS = 100;

export class Deck {
  element = make("button", "deck");
  #cards;
  #turned = 0;
  #top = make("div", "top-card");
  #progress = make("span", "");

  /** @param {CardCode[]} cards */
  constructor(cards) {
    this.#cards = cards;
    const clock = make("span", "clock");
    clock.setAttribute("aria-hidden", "true");
    this.#top.setAttribute("aria-live", "assertive");
    this.element.type = "button";
    this.element.append(this.#top, make("div", "deck-line", this.#progress, clock));
    // A card turns as the finger lands. A click with no pointer is a screen reader's.
    this.element.addEventListener("pointerdown", () => this.#turn());
    this.element.addEventListener("click", (click) => {
      if (click.detail === 0) {
        this.#turn();
      }
    });
    this.#top.append(makeFrame([null], 1));
    this.#progress.textContent = "Tap, or press Space, for each card";
    this.#runClock(clock);
  }

  /**
   * Takes a key, and says whether it had a use for it.
   * @param {string} key
   */
  takeKey(key) {
    if (!KEYS.includes(key)) {
      return false;
    }
    this.#turn();
    return true;
  }

  #turn() {
    const card = this.#cards[this.#turned];
    if (card === undefined) {
      this.#top.replaceChildren();
      this.#progress.textContent = "That was the last card";
      return;
    }
    this.#turned += 1;
    this.#top.replaceChildren(makeFrame([card], 1));
    this.#progress.textContent = `${this.#turned} of ${this.#cards.length}`;
    play("card");
  }

  /** @param {HTMLElement} clock */
  #runClock(clock) {
    const startedAt = performance.now();
    const ticking = setInterval(() => {
      clock.textContent = `${((performance.now() - startedAt) / 1000).toFixed(1)} s`;
      if (!clock.isConnected) {
        clearInterval(ticking);
      }
    }, MS_BETWEEN_TICKS);
  }
}

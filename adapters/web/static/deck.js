// A deck that is counted down at the player's own pace: a tap or a key for each card.
//
// The clock here is only for show. The server times the answer, through any reload.

import { make } from "./dom.js";
import { makeFrame } from "./pictures.js";
import { play } from "./sound.js";
import { keep, recall } from "./storage.js";

/** @import { CardCode } from "./wire.js" */

const KEYS = [" ", "ArrowRight", "ArrowDown"];
const MS_BETWEEN_TICKS = 100;

export class Deck {
  element = make("button", "deck");
  #cards;
  /** @type {{id: string, turned: number, startedAt: number}} It is kept, for after a reload. */
  #place;
  #top = make("div", "top-card");
  #progress = make("span", "");

  /**
   * @param {CardCode[]} cards
   * @param {string} id Tells this deck from any other.
   */
  constructor(cards, id) {
    this.#cards = cards;
    const kept = JSON.parse(recall("deck") ?? "null");
    this.#place = kept?.id === id ? kept : { id, turned: 0, startedAt: Date.now() };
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
    this.#show();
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
    if (this.#place.turned <= this.#cards.length) {
      this.#place.turned += 1;
      this.#show();
      play("card");
    }
  }

  #show() {
    const { turned } = this.#place;
    const card = turned === 0 ? null : this.#cards[turned - 1];
    keep("deck", JSON.stringify(this.#place));
    if (card === undefined) {
      this.#top.replaceChildren();
      this.#progress.textContent = "That was the last card";
      return;
    }
    this.#top.replaceChildren(makeFrame([card], 1));
    this.#progress.textContent =
      card === null ? "Tap, or press Space, for each card" : `${turned} of ${this.#cards.length}`;
  }

  /** @param {HTMLElement} clock */
  #runClock(clock) {
    const ticking = setInterval(() => {
      clock.textContent = `${((Date.now() - this.#place.startedAt) / 1000).toFixed(1)} s`;
      if (!clock.isConnected) {
        clearInterval(ticking);
      }
    }, MS_BETWEEN_TICKS);
  }
}

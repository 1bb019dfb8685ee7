// What is said beside a game: the strip with the newest aside, the list behind it, and toasts.

import { byId, make } from "./dom.js";
import { makeSheet } from "./sheets.js";
import { textOf, withoutBlankLines } from "./words.js";

/** @import { Actions } from "./buttons.js" */
/** @import { Message } from "./wire.js" */

const MS_TO_NOTICE = 2500;
const MS_TO_READ_A_LETTER = 55;
const MS_UNFOLDED = 12_000;
const MS_ON_THE_STRIP = 40_000;

const toast = byId("toast", HTMLElement);
let toastTimer = 0;
let lastToast = "";
toast.addEventListener("click", clearToast);

export function clearToast() {
  toast.replaceChildren();
}

/**
 * Shows a short private notice, for long enough to read it.
 * @param {string} text
 */
export function showToast(text) {
  toast.replaceChildren(make("p", "", text));
  lastToast = text;
  clearTimeout(toastTimer);
  const ms = MS_TO_NOTICE + MS_TO_READ_A_LETTER * text.length;
  toastTimer = setTimeout(clearToast, ms);
}

/**
 * The strip above the stage. At a table it unfolds for a new aside, until the next press.
 * A tap on it opens the latest asides in full, with the last toast.
 */
export class Strip {
  #strip = byId("strip", HTMLButtonElement);
  #dialog = byId("remarks", HTMLDialogElement);
  /** @type {Message[]} */
  #asides = [];
  #newestSerial = 0;
  /** @type {number[]} */
  #timers = [];

  /** @param {Actions} actions */
  constructor(actions) {
    const list = byId("remarks-list", HTMLElement);
    const press = (/** @type {string} */ data) => {
      this.#dialog.close();
      actions.press(data);
    };
    this.#strip.addEventListener("click", () => {
      const newestFirst = [...this.#asides].reverse();
      list.replaceChildren(...newestFirst.map((aside) => makeSheet(aside, { ...actions, press })));
      if (lastToast !== "") {
        list.append(make("article", "sheet words", `To you, last: ${lastToast}`));
      }
      this.#dialog.showModal();
    });
  }

  /** @param {Message[]} asides */
  show(asides) {
    this.#asides = asides;
    this.#strip.disabled = asides.length === 0;
    if (asides.length === 0) {
      lastToast = ""; // its game is over
    }
    const newest = asides.at(-1);
    if (newest === undefined || newest.serial < this.#newestSerial) {
      this.#rest();
    } else if (newest.serial > this.#newestSerial) {
      this.#strip.replaceChildren(make("span", "", textOf(withoutBlankLines(newest))));
      this.#strip.classList.add("unfolded");
      this.#stopTimers();
      this.#timers = [
        setTimeout(() => this.fold(), MS_UNFOLDED),
        setTimeout(() => this.#rest(), MS_ON_THE_STRIP),
      ];
    }
    this.#newestSerial = newest?.serial ?? 0;
  }

  fold() {
    this.#strip.classList.remove("unfolded");
  }

  /**
   * While cards run on a timer, nothing may open over them.
   * @param {boolean} isInert
   */
  setInert(isInert) {
    this.#strip.inert = isInert;
    if (isInert) {
      this.#dialog.close();
    }
  }

  #stopTimers() {
    for (const timer of this.#timers) {
      clearTimeout(timer);
    }
  }

  #rest() {
    this.#stopTimers();
    this.#strip.replaceChildren(make("span", "resting", "Earlier remarks"));
  }
}

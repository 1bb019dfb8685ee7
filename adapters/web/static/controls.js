// The buttons under a game. They stay in place for as long as they look the same, though what they
// send changes with each prompt. So neither the focus nor a tap that is under way is lost.

import { makeRows } from "./buttons.js";

/** @import { Actions } from "./buttons.js" */
/** @import { Button } from "./wire.js" */

export class Controls {
  #element;
  #actions;
  /** @type {Button[][]} The rows that are up. Each button has its label in place of its data. */
  #rowsShown = [];
  /** @type {Button[]} The newest version of every button, shown or not. */
  #buttons = [];

  /**
   * @param {HTMLElement} element
   * @param {Actions} actions
   */
  constructor(element, actions) {
    this.#element = element;
    this.#actions = actions;
  }

  /**
   * @param {Button[][]} rows
   * @param {Button[]} tuckedAway
   */
  show(rows, tuckedAway) {
    this.#buttons = [...rows.flat(), ...tuckedAway];
    const byLabel = rows.map((row) => row.map((button) => ({ ...button, data: button.label })));
    if (JSON.stringify(byLabel) === JSON.stringify(this.#rowsShown)) {
      return;
    }
    this.#rowsShown = byLabel;
    const focusedLabel = this.#element.querySelector(":focus")?.textContent;
    const use = (/** @type {string} */ label) =>
      this.#use(this.#buttons.find((button) => button.label === label));
    this.#element.replaceChildren(
      makeRows(byLabel, { ...this.#actions, press: use, openKeypad: use }),
    );
    for (const button of this.#element.querySelectorAll("button")) {
      if (button.textContent === focusedLabel) {
        button.focus();
      }
    }
  }

  /**
   * Presses the button that a key of the keyboard stands for, and says whether there was one.
   * @param {string} key
   */
  pressByKey(key) {
    const button = this.#buttons.find(
      (each) => each.kind === "press" && each.key === key.toLowerCase(),
    );
    this.#use(button);
    return button !== undefined;
  }

  /** @param {Button | undefined} button */
  #use(button) {
    if (button?.kind === "press") {
      this.#actions.press(button.data);
    } else if (button?.kind === "keypad") {
      this.#actions.openKeypad(button.data);
    }
  }
}

// Turns a message's rows of buttons into real ones.

import { make, makeButton } from "./dom.js";

/** @import { Button } from "./wire.js" */

/**
 * What buttons can do.
 * @typedef {object} Actions
 * @property {(data: string) => void} press
 * @property {() => void} openKeypad
 * @property {(line: string) => void} offerToType Puts a line in the command line, unsent.
 */

/**
 * Makes the rows. A row of one button with a note is a tile.
 * @param {Button[][]} rows
 * @param {Actions} actions
 */
export function makeRows(rows, actions) {
  const elements = rows.map((row) => {
    const isTile = row.some((button) => button.kind === "press" && button.note !== "");
    const buttons = row.map((button) => makeOne(button, actions));
    return make("div", isTile ? "row tile" : "row", ...buttons);
  });
  return make("div", "rows", ...elements);
}

/**
 * @param {Button} button
 * @param {Actions} actions
 */
function makeOne(button, actions) {
  if (button.kind === "link") {
    const link = make("a", "button", button.label);
    link.href = button.url;
    link.target = "_blank";
    link.rel = "noreferrer";
    return link;
  }
  if (button.kind === "keypad") {
    return makeButton("button", button.label, actions.openKeypad);
  }
  const element = makeButton(`button ${button.colour}`, button.label, () =>
    actions.press(button.data),
  );
  if (button.note !== "") {
    element.append(make("small", "", button.note));
  }
  if (button.key !== null) {
    const keyName = button.key === " " ? "Space" : button.key.toUpperCase();
    element.setAttribute("aria-keyshortcuts", keyName);
  }
  return element;
}

/** The buttons under a game. They stay in place while their labels do, so no tap is lost. */
export class Controls {
  #element;
  #actions;
  /** @type {Button[][]} */
  #rows = [];

  /**
   * @param {HTMLElement} element
   * @param {Actions} actions
   */
  constructor(element, actions) {
    this.#element = element;
    this.#actions = actions;
  }

  /** @param {Button[][]} rows */
  show(rows) {
    const looksTheSame = lookOf(rows) === lookOf(this.#rows);
    this.#rows = rows;
    if (looksTheSame) {
      return;
    }
    const focusedLabel = this.#element.querySelector(":focus")?.textContent;
    // Each button is made to send its label, by which its newest data is found.
    const byLabel = rows.map((row) => row.map((button) => ({ ...button, data: button.label })));
    const press = (/** @type {string} */ label) => this.#pressFirst((each) => each.label === label);
    this.#element.replaceChildren(makeRows(byLabel, { ...this.#actions, press }));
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
    return this.#pressFirst((button) => button.key === key.toLowerCase());
  }

  /** @param {(button: import("./wire.js").PressButton) => boolean} isWanted */
  #pressFirst(isWanted) {
    for (const button of this.#rows.flat()) {
      if (button.kind === "press" && isWanted(button)) {
        this.#actions.press(button.data);
        return true;
      }
    }
    return false;
  }
}

/** @param {Button[][]} rows */
function lookOf(rows) {
  return JSON.stringify(rows, (name, value) => (name === "data" ? undefined : value));
}

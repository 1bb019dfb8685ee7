// Turns a message's rows of buttons into real ones.

import { make, makeButton } from "./dom.js";

/** @import { Button } from "./wire.js" */

/**
 * What buttons can do.
 * @typedef {object} Actions
 * @property {(data: string) => void} press
 * @property {(data: string) => void} openKeypad Asks for a number, to press `data` with.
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
    return makeButton("button", button.label, () => actions.openKeypad(button.data));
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

// A discard tray, seen from the side. Like a real one, it has no marks.

import { make } from "./dom.js";

/** @import { Tray } from "./wire.js" */

const CARDS_A_DECK = 52;

export function makeTray() {
  const tray = make("div", "tray", make("div", "discards"));
  tray.setAttribute("role", "img");
  return tray;
}

/**
 * Fills a tray to its level. Its name gives that as exactly as an eye could judge it.
 * @param {HTMLElement} tray
 * @param {Tray} level
 */
export function fillTray(tray, { holds, discarded }) {
  tray.style.setProperty("--holds", String(holds));
  tray.style.setProperty("--discarded", String(discarded));
  const decks = Math.round((4 * discarded) / CARDS_A_DECK) / 4;
  tray.setAttribute("aria-label", `Discard tray, about ${decks} of ${holds / CARDS_A_DECK} decks`);
}

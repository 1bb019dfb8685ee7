// The notice that takes the whole page's place when it cannot be used.

import { byId } from "./dom.js";

/**
 * @param {string} text Why, and what to do.
 * @param {{offersToTakeOver?: boolean}} options
 */
export function showNotice(text, { offersToTakeOver = false } = {}) {
  document.body.classList.add("shut");
  byId("notice", HTMLElement).hidden = false;
  byId("notice-text", HTMLElement).textContent = text;
  byId("use-here", HTMLElement).hidden = !offersToTakeOver;
}

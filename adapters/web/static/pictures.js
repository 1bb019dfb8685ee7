// Draws a message's picture. Each fills the box that it is put in, by the rules of `stage.css`.

import { makeCard } from "./cards.js";
import { make } from "./dom.js";
import { FeltView } from "./felt.js";
import { fillTray, makeTray } from "./tray.js";

/** @import { CardCode, Picture } from "./wire.js" */

const MOST_CARDS_IN_ONE_ROW = 3;
const COLUMNS_OF_A_DECK = 10;

/**
 * @param {Picture} picture
 * @returns {HTMLElement}
 */
export function makePicture(picture) {
  switch (picture.kind) {
    case "cards":
      return makeFrame(picture.cards, picture.slots);
    case "deck":
      return makeGrid(picture.cards, "small", COLUMNS_OF_A_DECK, picture.cards.length);
    case "dealt":
      return makeDealt(picture.hands);
    case "felt":
      return new FeltView(picture, { isAnimated: false }).element;
    case "tray": {
      const tray = makeTray();
      fillTray(tray, picture);
      return make("div", "tray-alone", tray);
    }
    case "png": {
      const image = make("img", "drawing");
      image.src = `data:image/png;base64,${picture.data}`;
      image.alt = picture.text || "A picture of what the words say";
      return image;
    }
  }
}

/**
 * One frame of a drill. Its cards are as large as they can be in the fullest frame.
 * @param {CardCode[]} cards
 * @param {number} slots
 */
export function makeFrame(cards, slots) {
  const columns = slots <= MOST_CARDS_IN_ONE_ROW ? slots : Math.ceil(slots / 2);
  return makeGrid(cards, "large", columns, slots);
}

/**
 * @param {CardCode[]} cards
 * @param {import("./cards.js").Face} face
 * @param {number} columns
 * @param {number} slots
 */
function makeGrid(cards, face, columns, slots) {
  const grid = make("div", "cards", ...cards.map((code) => makeCard(code, face)));
  grid.style.setProperty("--columns", String(columns));
  grid.style.setProperty("--rows", String(Math.ceil(slots / columns)));
  return grid;
}

/**
 * A question's hands, side by side, or in a tall box one above another.
 * @param {{label: string, cards: CardCode[]}[]} hands
 */
function makeDealt(hands) {
  const figures = hands.map(({ label, cards }) => {
    const row = make("div", "", ...cards.map((code) => makeCard(code, "large")));
    return make("figure", "", make("figcaption", "", label), row);
  });
  const dealt = make("div", "dealt", ...figures);
  const lengths = hands.map((hand) => hand.cards.length);
  dealt.style.setProperty("--hands", String(hands.length));
  dealt.style.setProperty("--longest", String(Math.max(...lengths)));
  dealt.style.setProperty("--cards", String(lengths.reduce((sum, length) => sum + length)));
  return dealt;
}

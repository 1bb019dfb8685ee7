// The cards' pictures, which come in one file, and their spoken names.

/** @import { CardCode } from "./wire.js" */

const RETRY_MS = 1000;
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUIT_NAMES = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

/** A large card has two corners. A small one has one big corner, for when cards overlap. */
/** @typedef {"large" | "small"} Face */

/** @type {Map<string, HTMLImageElement>} Holding each image keeps it ready in the browser. */
const images = new Map();

/** Fetches every card, however many tries that takes. No card can be made until it is done. */
export async function loadCards() {
  for (;;) {
    try {
      return await fetchCards();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * Makes the picture of a card.
 * @param {CardCode} code
 * @param {Face} face
 */
export function makeCard(code, face) {
  const card = new Image();
  card.className = "card";
  card.decoding = "sync";
  card.draggable = false;
  card.alt = nameOf(code);
  card.src = images.get(code === null ? "back" : `${face} ${code}`)?.src ?? "";
  return card;
}

async function fetchCards() {
  const response = await fetch("cards.json");
  /** @type {Record<Face, Record<string, string>> & {back: string}} */
  const files = await response.json();
  const loading = [load("back", files.back)];
  for (const face of /** @type {Face[]} */ (["large", "small"])) {
    for (const [code, svg] of Object.entries(files[face])) {
      loading.push(load(`${face} ${code}`, svg));
    }
  }
  await Promise.all(loading);
}

/**
 * @param {string} key
 * @param {string} svg
 */
function load(key, svg) {
  const image = new Image();
  images.set(key, image);
  return new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  });
}

/** @param {CardCode} code */
function nameOf(code) {
  if (code === null) {
    return "face-down card";
  }
  const rank = code.charAt(0);
  return `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[code.charAt(1)]}`;
}

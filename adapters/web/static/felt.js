// Draws a blackjack table, and moves its cards from one picture of it to the next.
//
// A card keeps its element for as long as it stays with one seat, so a split slides it across.

import { makeCard } from "./cards.js";
import { make, wantsNoMotion } from "./dom.js";
import { layOut } from "./layout.js";
import { play } from "./sound.js";
import { fillTray, makeTray } from "./tray.js";

/** @import { Box, HandPlace, Layout } from "./layout.js" */
/** @import { Felt, Hand, Seat } from "./wire.js" */

const DEALING = { duration: 200, easing: "cubic-bezier(0.1, 0.7, 0.3, 1)" };
const SWEEPING = { duration: 280, easing: "ease-in" };
/** A bet has the colour of the largest of these chips that it would pay for. */
const CHIPS = [1000, 500, 100, 25, 10, 5, 1];

export class FeltView {
  element = make("div", "felt");
  #felt;
  #isAnimated;
  #tray = makeTray();
  #shoe = make("div", "shoe", makeCard(null, "small"));
  #motto = make("div", "motto");
  #dealer = new Spot();
  /** @type {Map<number, Spot>} By the seats' numbers. */
  #seats = new Map();

  /**
   * @param {Felt} felt
   * @param {{isAnimated: boolean}} options
   */
  constructor(felt, { isAnimated }) {
    this.#felt = felt;
    this.#isAnimated = isAnimated;
    this.#shoe.setAttribute("aria-hidden", "true");
    this.#dealer.element.setAttribute("aria-label", "Dealer");
    this.element.append(this.#motto, this.#tray, this.#shoe, this.#dealer.element);
    // This also draws it for the first time, as soon as it has a size.
    new ResizeObserver(() => this.#draw({ isAnimated: false })).observe(this.element);
  }

  /** @param {Felt} felt */
  show(felt) {
    if (cardsOn(felt) > cardsOn(this.#felt)) {
      play("card");
    }
    this.#felt = felt;
    this.#draw({ isAnimated: this.#isAnimated && !wantsNoMotion() });
  }

  /** @param {{isAnimated: boolean}} options */
  #draw({ isAnimated }) {
    const { clientWidth, clientHeight } = this.element;
    if (clientWidth === 0) {
      return;
    }
    const felt = this.#felt;
    const layout = layOut(felt, clientWidth, clientHeight);
    const motion = isAnimated ? layout : null;
    this.element.classList.toggle("cramped", layout.isCramped);
    place(this.#tray, layout.tray);
    place(this.#shoe, layout.shoe);
    fillTray(this.#tray, felt.tray);
    this.#motto.replaceChildren(...felt.motto.map((line) => make("div", "", line)));
    this.#dealer.show([felt.dealer], [layout.dealer], [], motion);

    for (const seat of felt.seats) {
      const { hands, plate } = /** @type {{hands: HandPlace[], plate: Box}} */ (
        layout.seats.get(seat.number)
      );
      const spot = this.#spotFor(seat.number);
      spot.element.setAttribute("aria-label", seat.isMine ? "Your seat" : `Seat ${seat.number}`);
      spot.show(seat.hands, hands, [place(makePlate(seat), plate)], motion);
    }
    for (const [number, spot] of this.#seats) {
      if (!layout.seats.has(number)) {
        spot.element.remove();
        this.#seats.delete(number);
      }
    }
  }

  /** @param {number} number */
  #spotFor(number) {
    let spot = this.#seats.get(number);
    if (spot === undefined) {
      spot = new Spot();
      this.#seats.set(number, spot);
      this.element.append(spot.element);
    }
    return spot;
  }
}

/** All that lies in front of the dealer, or of one seat. */
class Spot {
  element = make("div", "spot");
  /** @type {Map<string, {card: HTMLElement, box: Box}>} By code, and by which copy it is. */
  #cards = new Map();

  constructor() {
    this.element.setAttribute("role", "group");
  }

  /**
   * @param {Hand[]} hands
   * @param {HandPlace[]} places
   * @param {HTMLElement[]} extras
   * @param {Layout | null} motion The table's layout, if cards are to be seen moving.
   */
  show(hands, places, extras, motion) {
    const earlier = this.#cards;
    this.#cards = new Map();
    const children = [];
    for (const [handIndex, hand] of hands.entries()) {
      const { cards: boxes, badge } = /** @type {HandPlace} */ (places[handIndex]);
      for (const [index, code] of hand.cards.entries()) {
        const key = this.#freeKey(code);
        const card = earlier.get(key)?.card ?? makeCard(code, "small");
        const box = /** @type {Box} */ (boxes[index]);
        card.classList.toggle("bust", hand.isBust);
        this.#cards.set(key, { card, box });
        children.push(place(card, box));
      }
      children.push(makeBadge(hand, badge));
    }
    this.element.replaceChildren(...children, ...extras);
    if (motion !== null) {
      this.#animateFrom(earlier, motion);
    }
  }

  /** @param {string | null} code */
  #freeKey(code) {
    let copy = 1;
    while (this.#cards.has(`${code} ${copy}`)) {
      copy += 1;
    }
    return `${code} ${copy}`;
  }

  /**
   * Brings new cards from the shoe, turns hole cards over, and sweeps old ones to the tray.
   * @param {Map<string, {card: HTMLElement, box: Box}>} earlier
   * @param {Layout} layout
   */
  #animateFrom(earlier, layout) {
    const gone = [...earlier].filter(([key]) => !this.#cards.has(key));
    const isNewRound = gone.some(([key]) => !key.startsWith("null")) || this.#cards.size === 0;
    let toTurnOver = isNewRound ? 0 : gone.length;
    for (const [key, { card, box }] of this.#cards) {
      const before = earlier.get(key)?.box;
      if (before === undefined && toTurnOver > 0) {
        toTurnOver -= 1;
        card.animate({ transform: ["scaleX(0.1)", "none"] }, DEALING);
      } else if (before === undefined || before.x !== box.x || before.y !== box.y) {
        card.animate({ transform: [shift(box, before ?? layout.shoe), "none"] }, DEALING);
      }
    }
    for (const [, { box }] of isNewRound ? gone : []) {
      const back = place(makeCard(null, "small"), box);
      back.setAttribute("aria-hidden", "true");
      this.element.parentElement?.append(back);
      const away = { transform: ["none", shift(box, layout.tray)], opacity: [1, 0] };
      back.animate(away, SWEEPING).onfinish = () => back.remove();
    }
  }
}

/**
 * A hand's total, and once it is settled, what it was paid.
 * @param {Hand} hand
 * @param {import("./layout.js").Point} at
 */
function makeBadge(hand, at) {
  const badge = make("div", hand.isActive ? "badge active" : "badge");
  if (hand.total !== "") {
    const total = make("span", hand.isBust ? "total bust" : "total", hand.total);
    total.append(make("span", "spoken", hand.isBust ? " bust" : ""));
    badge.append(total);
  }
  if (hand.payout !== null) {
    badge.append(make("span", hand.payout.fortune, hand.payout.text));
  }
  badge.style.left = `${at.x}px`;
  badge.style.top = `${at.y}px`;
  return badge;
}

/**
 * A seat's bet, its name, and under that its chips or a word on how it stands.
 * @param {Seat} seat
 */
function makePlate(seat) {
  const chip = make("div", "chip");
  if (seat.bet > 0) {
    chip.dataset.value = String(CHIPS.find((value) => value <= seat.bet));
    chip.append(make("span", "spoken", "bets "), seat.bet.toLocaleString("en"));
  }
  const name = make("bdi", "name", seat.occupant === "nobody" ? "Free" : seat.label);
  // A seat that is awaited is lit up, which says as much as its note.
  const facts = seat.note === "" || seat.isAwaited ? seat.stack : seat.note;
  const plate = make("div", `plate ${seat.occupant}`, chip);
  plate.append(make("div", "caption", name, make("small", "", facts)));
  plate.classList.toggle("mine", seat.isMine);
  plate.classList.toggle("awaited", seat.isAwaited);
  return plate;
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
function place(element, { x, y, width, height }) {
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
  element.style.width = `${width}px`;
  element.style.height = `${height}px`;
  return element;
}

/**
 * The transform that makes a card that lies in one box seem to be in another.
 * @param {Box} from
 * @param {Box} to
 */
function shift(from, to) {
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.width / from.width})`;
}

/** @param {Felt} felt */
function cardsOn(felt) {
  const hands = [felt.dealer, ...felt.seats.flatMap((seat) => seat.hands)];
  return hands.flatMap((hand) => hand.cards).filter((code) => code !== null).length;
}

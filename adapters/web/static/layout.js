// Works out where everything lies on a table of any size. Measures are in CSS pixels.
//
// The dealer is at the top, between the tray and the shoe. As in a casino, seat 1 is on the right.
// The seats lie on an arc if there is room for them all in one row, and otherwise in two rows.

/** @import { Felt, Seat } from "./wire.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */

/**
 * @typedef {object} HandPlace
 * @property {Box[]} cards
 * @property {Point} badge The middle of the top of its total.
 */

/**
 * @typedef {object} Layout
 * @property {Box} tray
 * @property {Box} shoe
 * @property {HandPlace} dealer
 * @property {Map<number, {hands: HandPlace[], plate: Box}>} seats By their numbers.
 * @property {boolean} isCramped A seat's chip lies beside its name, and not above it.
 */

const CARD_SHAPE = 1.4; // its height over its width
// How far a card lies from the one that it covers, so that the corner of that one shows.
const STEP_ACROSS = 0.4;
const STEP_DOWN = 0.53;

const MARGIN = 8;
const BADGE_HEIGHT = 22;
const BADGE_OVERLAP = 15; // on two rows, it lies this far over the foot of its cards
const PLATE_HEIGHT = 74;
const CRAMPED_PLATE_HEIGHT = 32;
const LEAST_HEIGHT_FOR_FULL_PLATES = 330;
const NARROWEST_COLUMN = 70;
const WIDEST_CARD = 92;
const LEAST_CARDS_ACROSS = 4.6; // the tray, the shoe and the dealer's hand
const SIDE_WIDTH_IN_CARDS = 0.7; // of the tray and the shoe
const SMALLEST_CARD = 12;
const WIDEST_COLUMN_IN_CARDS = 2.6;
const ROOMY_COLUMN = 96; // which a column may be, however small its cards
const EMPTY_SEAT_COLUMNS = 0.7;
const ARC_DEPTH = 0.16; // at most, as a share of the table's width

/**
 * @param {Felt} felt
 * @param {number} width
 * @param {number} height
 * @returns {Layout}
 */
export function layOut(felt, width, height) {
  const innerWidth = width - 2 * MARGIN;
  const rows = inRows(felt.seats, innerWidth, height);
  const isCramped = rows.length > 1 || height < LEAST_HEIGHT_FOR_FULL_PLATES;
  const plateHeight = isCramped ? CRAMPED_PLATE_HEIGHT : PLATE_HEIGHT;
  const overlap = rows.length > 1 ? BADGE_OVERLAP : 0;
  const badgeHeight = BADGE_HEIGHT - overlap;
  const roomForAColumn = innerWidth / Math.max(...rows.map(columnsIn));

  // A column holds at least two cards across, and a seat has some height for a second line.
  const heightForCards =
    height - 2 * MARGIN - badgeHeight - rows.length * (badgeHeight + plateHeight);
  const cardWidth = Math.max(
    SMALLEST_CARD,
    Math.min(
      WIDEST_CARD,
      innerWidth / LEAST_CARDS_ACROSS,
      (roomForAColumn - MARGIN) / (1 + STEP_ACROSS),
      heightForCards / (1 + rows.length * (1 + STEP_DOWN / 2)) / CARD_SHAPE,
    ),
  );
  const cardHeight = cardWidth * CARD_SHAPE;
  const columnWidth = Math.min(
    roomForAColumn,
    Math.max(cardWidth * WIDEST_COLUMN_IN_CARDS, ROOMY_COLUMN),
  );

  const heightForASeat = (heightForCards - cardHeight) / rows.length;
  const spareHeight = Math.max(heightForASeat - cardHeight * (1 + STEP_DOWN / 2), 0);
  const arcDepth = rows.length === 1 ? Math.min(spareHeight, width * ARC_DEPTH) : 0;
  const handHeight = heightForASeat - arcDepth;

  /** @type {Layout["seats"]} */
  const seats = new Map();
  for (const [rowNumber, row] of rows.entries()) {
    const rowsBelow = rows.length - 1 - rowNumber;
    const rowBottom = height - MARGIN - rowsBelow * (heightForASeat + badgeHeight + plateHeight);
    let right = (width + columnsIn(row) * columnWidth) / 2;
    for (const seat of row) {
      const seatWidth = columnsOf(seat) * columnWidth;
      const offCentre = (right - seatWidth / 2 - width / 2) / (width / 2);
      const plateTop = rowBottom - plateHeight - arcDepth * offCentre ** 2;
      const hands = seat.hands.map((hand, index) => {
        const box = {
          x: right - (index + 1) * columnWidth + MARGIN / 2,
          y: plateTop - badgeHeight - handHeight,
          width: columnWidth - MARGIN,
          height: handHeight,
        };
        return fan(hand.cards.length, box, cardWidth, overlap);
      });
      const plate = { x: right - seatWidth, y: plateTop, width: seatWidth, height: plateHeight };
      seats.set(seat.number, { hands, plate });
      right -= seatWidth;
    }
  }

  const sideWidth = cardWidth * SIDE_WIDTH_IN_CARDS;
  const side = { y: MARGIN, width: sideWidth, height: sideWidth * CARD_SHAPE };
  const dealersBox = {
    x: sideWidth + 3 * MARGIN,
    y: MARGIN,
    width: width - 2 * sideWidth - 6 * MARGIN,
    height: cardHeight,
  };
  return {
    tray: { ...side, x: MARGIN, height: cardHeight },
    shoe: { ...side, x: width - MARGIN - sideWidth },
    dealer: fan(felt.dealer.cards.length, dealersBox, cardWidth, overlap),
    seats,
    isCramped,
  };
}

/**
 * Puts the seats in one row, or in two that are as even as can be.
 * @param {Seat[]} seats
 * @param {number} width
 * @param {number} height
 */
function inRows(seats, width, height) {
  const fitsInOneRow = width / columnsIn(seats) >= NARROWEST_COLUMN;
  const isTooLowForTwo = height < width / 2;
  if (fitsInOneRow || isTooLowForTwo || seats.length === 1) {
    return [seats];
  }
  let inFirstRow = 1;
  while (columnsIn(seats.slice(0, inFirstRow + 1)) <= columnsIn(seats.slice(inFirstRow))) {
    inFirstRow += 1;
  }
  return [seats.slice(0, inFirstRow), seats.slice(inFirstRow)];
}

/** @param {Seat} seat */
function columnsOf(seat) {
  return seat.occupant === "nobody" ? EMPTY_SEAT_COLUMNS : Math.max(seat.hands.length, 1);
}

/** @param {Seat[]} seats */
function columnsIn(seats) {
  return seats.reduce((columns, seat) => columns + columnsOf(seat), 0);
}

/**
 * Spreads a hand at the bottom of its box, with every corner showing.
 * It runs on to more lines, and then its cards shrink, as far as it needs to.
 * @param {number} count
 * @param {Box} box
 * @param {number} largestCard
 * @param {number} badgeOverlap
 * @returns {HandPlace}
 */
function fan(count, box, largestCard, badgeOverlap) {
  let width = 0;
  let across = 1;
  for (let tried = count; tried >= 1; tried -= 1) {
    const lines = Math.ceil(count / tried);
    const fitting = Math.min(
      largestCard,
      box.width / (1 + (tried - 1) * STEP_ACROSS),
      box.height / (1 + (lines - 1) * STEP_DOWN) / CARD_SHAPE,
    );
    if (fitting > width) {
      width = fitting;
      across = tried;
    }
  }
  const height = width * CARD_SHAPE;
  const lines = Math.ceil(count / across);
  const bottom = box.y + box.height;
  const left = box.x + (box.width - width * (1 + (across - 1) * STEP_ACROSS)) / 2;
  const top = bottom - height * (1 + (lines - 1) * STEP_DOWN);
  const cards = Array.from({ length: count }, (_, index) => ({
    x: left + (index % across) * width * STEP_ACROSS,
    y: top + Math.floor(index / across) * height * STEP_DOWN,
    width,
    height,
  }));
  return { cards, badge: { x: box.x + box.width / 2, y: bottom - badgeOverlap } };
}

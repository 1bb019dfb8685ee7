// What the server sends over the socket. `wire.py` and `connection.py` write it.

/** A card's code, such as `Th`, or null for one that is face down. */
export type CardCode = string | null;

export interface Span {
  text: string;
  style: "plain" | "bold" | "large" | "mono" | "block" | "mention" | "command";
}

export interface PressButton {
  kind: "press";
  label: string;
  data: string;
  colour: "plain" | "green" | "red" | "blue";
  note: string;
  key: string | null;
}

export type Button =
  | PressButton
  | { kind: "keypad"; label: string; data: string }
  | { kind: "link"; label: string; url: string };

export interface Hand {
  cards: CardCode[];
  total: string;
  isBust: boolean;
  isActive: boolean;
  payout: { text: string; fortune: "won" | "lost" | "pushed" } | null;
}

export interface Seat {
  number: number;
  occupant: "nobody" | "person" | "computer";
  isMine: boolean;
  label: string;
  stack: string;
  bet: number;
  hands: Hand[];
  note: string;
  isAwaited: boolean;
}

/** A discard tray. Both numbers are cards. */
export interface Tray {
  holds: number;
  discarded: number;
}

export interface Felt {
  kind: "felt";
  dealer: Hand;
  seats: Seat[];
  tray: Tray;
  motto: string[];
}

export interface Cards {
  kind: "cards";
  cards: CardCode[];
  /** The most cards in any frame of the drill. */
  slots: number;
}

export type Picture =
  | Cards
  | Felt
  | { kind: "dealt"; hands: { label: string; cards: CardCode[] }[] }
  | { kind: "deck"; cards: CardCode[] }
  | ({ kind: "tray" } & Tray)
  | { kind: "png"; data: string; text: string; followsTheWords: boolean };

/** Frames for the page to time. Its times are in seconds. */
export interface Reel {
  frames: (Cards | Felt)[];
  delay: number;
  countdown: number;
  whenSeen: string;
  whenPaused: string | null;
}

export interface Message {
  /** It is different for each version of each message, and only rises. */
  serial: number;
  handle: string;
  role: "ordinary" | "opening" | "home" | "menu" | "aside" | "standings" | "farewell";
  secondsToAnswer: number | null;
  spans: Span[];
  rows: Button[][];
  /** Buttons that are not shown, though their keys work. */
  tuckedAway: Button[];
  /** What to press, with a number as its text, if the message asks for one. */
  takesNumber: string | null;
  picture: Picture | null;
  reel: Reel | null;
  /** Its data is in Base64. */
  file: { name: string; data: string } | null;
}

/** All that is on the screen. `Item` is a message, or on the wire its serial. */
export interface View<Item = Message> {
  version: number;
  name: string;
  /** The names of those who are in a group's room. */
  company: string[];
  isPlaying: boolean;
  game: Item | null;
  asides: Item[];
  sheets: Item[];
}

export type FromServer =
  | ({ type: "view"; messages: Message[] } & View<number>)
  | { type: "answer"; number: number; toast: string | null }
  | { type: "pong" };

// A number on its way to being an answer or a bet, from the keyboard or the page's own keypad.

import { byId, make, makeButton } from "./dom.js";

const LONGEST_ENTRY = 8;
/** The keypad, as the keys of a keyboard that its buttons stand for. */
const KEYPAD = [
  ["1", "2", "3", "Backspace"],
  ["4", "5", "6", "-"],
  ["7", "8", "9", "½"],
  ["Escape", "0", "Enter"],
];
/** @type {Record<string, string>} */
const LABELS = { Backspace: "⌫", "-": "+/−", Escape: "Close", Enter: "OK" };

export class Entry {
  #pill = byId("entry", HTMLOutputElement);
  #keypad = byId("keypad", HTMLDialogElement);
  #display = byId("keypad-display", HTMLOutputElement);
  #send;
  #text = "";
  /** @type {string | null} What to press with the number, while one is being asked for. */
  #data = null;
  /** The same for the keypad, which a menu can open whatever the game is asking. */
  #keypadData = "";

  /** @param {(data: string, text: string) => void} send */
  constructor(send) {
    this.#send = send;
    const rows = KEYPAD.map((row) => {
      const buttons = row.map((key) => {
        const className = key === "Enter" ? "button green" : "button";
        return makeButton(className, LABELS[key] ?? key, () => this.takeKey(key));
      });
      return make("div", "row", ...buttons);
    });
    byId("keypad-keys", HTMLElement).append(make("div", "rows", ...rows));
  }

  /**
   * Says what is being asked now. What was keyed in for an earlier question is dropped.
   * @param {string | null} data
   */
  askFor(data) {
    if (data !== this.#data) {
      this.#data = data;
      this.#clear();
    }
  }

  /**
   * @param {string} data What to press with the number.
   * @param {string} question The words that the keypad would cover.
   */
  openKeypad(data, question) {
    byId("keypad-question", HTMLElement).textContent = question;
    this.#keypadData = data;
    this.#keypad.showModal();
  }

  /**
   * Takes a key, by its name in a keyboard's event, and says whether it had a use for it.
   * @param {string} key
   */
  takeKey(key) {
    const data = this.#keypad.open ? this.#keypadData : this.#data;
    if (data === null) {
      return false;
    }
    const isUnderWay = this.#text !== "";
    if (key === "Enter" && /[\d½]/.test(this.#text)) {
      this.#send(data, this.#text);
      this.#clear();
    } else if (key === "Escape" && (isUnderWay || this.#keypad.open)) {
      this.#clear();
    } else if (key === "Backspace") {
      this.#set(this.#text.slice(0, -1));
    } else if (key === "-" || key === "+") {
      const isNegative = key === "-" && !this.#text.startsWith("-");
      this.#set((isNegative ? "-" : "+") + this.#text.replace(/^[-+]/, ""));
    } else if (/^[\d.,½]$/.test(key)) {
      this.#set((this.#text + key).slice(0, LONGEST_ENTRY));
    } else if (/^[xX*×]$/.test(key) && isUnderWay) {
      this.#set(`${this.#text}×`.slice(0, LONGEST_ENTRY)); // as in a bet on two hands, 2×40
    } else {
      return false;
    }
    return true;
  }

  #clear() {
    this.#set("");
    this.#keypad.close();
  }

  /** @param {string} text */
  #set(text) {
    this.#text = text;
    const shown = text.replace("-", "−");
    this.#display.value = shown;
    this.#pill.value = shown;
    this.#pill.hidden = text === "" || this.#keypad.open;
  }
}

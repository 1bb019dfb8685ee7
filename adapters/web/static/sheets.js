// Shows the messages that are no game: home, the answers to commands, and summaries.

import { makeRows } from "./buttons.js";
import { byId, make, makeButton } from "./dom.js";
import { makePicture } from "./pictures.js";
import { makeWords } from "./words.js";

/** @import { Actions } from "./buttons.js" */
/** @import { Message } from "./wire.js" */

const MS_TO_SAVE_A_FILE = 60_000;
const SHARE_IN_VIEW_AT_ONCE = 0.7; // of the height. A sheet that starts lower would be missed

/**
 * Makes a whole message: its picture, words, file and buttons.
 * @param {Message} message
 * @param {Actions} actions
 */
export function makeSheet(message, actions) {
  const sheet = make("article", `sheet ${message.role}`);
  const { picture } = message;
  if (message.spans.length > 0) {
    sheet.append(makeWords(message, actions));
  }
  if (picture !== null) {
    const box = make("div", `picture ${picture.kind}-picture`, makePicture(picture));
    if (picture.kind === "png" && picture.followsTheWords) {
      sheet.append(box);
    } else {
      sheet.prepend(box);
    }
  }
  if (message.file !== null) {
    sheet.append(makeDownload(message.file));
  }
  if (message.rows.length > 0) {
    sheet.append(makeRows(message.rows, actions));
  }
  return sheet;
}

/** @param {{name: string, data: string}} file */
function makeDownload({ name, data }) {
  return makeButton("button blue", `Save ${name}`, () => {
    const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
    const link = make("a", "");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), MS_TO_SAVE_A_FILE);
  });
}

export class Sheets {
  element = byId("sheets", HTMLElement);
  #actions;
  /** @type {Map<Message, HTMLElement>} */
  #shown = new Map();

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  /** @param {Message[]} messages */
  show(messages) {
    const earlier = this.#shown;
    this.element.hidden = messages.length === 0;
    if (messages.length === earlier.size && messages.every((each) => earlier.has(each))) {
      return;
    }
    const handles = new Set([...earlier.keys()].map((message) => message.handle));
    this.#shown = new Map(
      messages.map((message) => [
        message,
        earlier.get(message) ?? makeSheet(message, this.#actions),
      ]),
    );
    this.element.replaceChildren(...this.#shown.values());
    if (!messages.some((message) => handles.has(message.handle))) {
      this.element.scrollTop = 0;
    }
    // An answer of several messages ends with what it comes to, unless one is marked to open it.
    const toRead = messages.find((message) => message.role === "opening") ?? messages.at(-1);
    const sheet = toRead && this.#shown.get(toRead);
    if (sheet && sheet.offsetTop > this.element.clientHeight * SHARE_IN_VIEW_AT_ONCE) {
      this.element.scrollTop = sheet.offsetTop;
    }
    // A keyboard or a screen reader goes on from the top of what is new.
    if (document.activeElement === document.body) {
      this.element.focus({ preventScroll: true });
    }
  }
}

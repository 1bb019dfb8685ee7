// The command line, for whoever wants it. Whatever can be sent to the bot in a chat can be here.

import { byId } from "./dom.js";
import { showToast } from "./remarks.js";

const LARGEST_FILE_KB = 256; // as in `uploads.py`

export class CommandLine {
  #form = byId("command", HTMLFormElement);
  #toggle = byId("open-command", HTMLButtonElement);
  #line = byId("line", HTMLInputElement);
  #file = byId("file", HTMLInputElement);
  #say;

  /** @param {(text: string, file: {name: string, data: string} | null) => void} say */
  constructor(say) {
    this.#say = say;
    this.#toggle.addEventListener("click", () => this.#setOpen(!this.isOpen));
    this.#form.addEventListener("submit", (submit) => {
      submit.preventDefault();
      void this.#send();
    });
  }

  get isOpen() {
    return !this.#form.hidden;
  }

  /** @param {string} text What the line begins as. */
  open(text) {
    this.#line.value = text;
    this.#setOpen(true);
    this.#line.focus();
  }

  close() {
    this.#setOpen(false);
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#form.hidden = !isOpen;
    this.#toggle.setAttribute("aria-expanded", String(isOpen));
    if (isOpen) {
      this.#line.focus();
    } else {
      this.#line.blur();
    }
  }

  async #send() {
    const text = this.#line.value;
    const file = this.#file.files?.[0];
    if (file !== undefined && file.size > LARGEST_FILE_KB * 1024) {
      showToast(`That file is too large: I take up to ${LARGEST_FILE_KB} kB.`);
      this.#file.value = "";
      return;
    }
    if (file === undefined && text.trim() === "") {
      return;
    }
    this.#say(text, file ? { name: file.name, data: await inBase64(file) } : null);
    this.#form.reset();
    this.close();
  }
}

/** @param {File} file */
async function inBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

// Shows the message that a drill, a table or a race is played in: a stage, with its controls below.

import { Controls } from "./controls.js";
import { Deck } from "./deck.js";
import { byId, make } from "./dom.js";
import { Entry } from "./entry.js";
import { FeltView } from "./felt.js";
import { makePicture } from "./pictures.js";
import { ReelPlayer } from "./reel.js";
import { Strip } from "./remarks.js";
import { makeSheet } from "./sheets.js";
import { makeWords, withoutBlankLines } from "./words.js";

/** @import { Actions } from "./buttons.js" */
/** @import { Felt, Message, Reel } from "./wire.js" */

export class Game {
  element = byId("game", HTMLElement);
  #stage = byId("stage", HTMLElement);
  #words = byId("game-words", HTMLElement);
  #timer = byId("timer", HTMLElement);
  #press;
  /** @type {Actions} */
  #actions;
  #controls;
  #entry;
  #strip;
  /** @type {Message | null} */
  #message = null;
  /** Asides with a higher serial than this have come since the game last showed anything. */
  #lastSerial = 0;
  // At most one of these three is on the stage.
  /** @type {FeltView | null} */
  #felt = null;
  /** @type {Deck | null} */
  #deck = null;
  /** @type {ReelPlayer | null} */
  #player = null;
  /** @type {{data: string, text: string | null} | null} How the reel ended, once it has. */
  #report = null;

  /**
   * @param {(data: string, text?: string | null) => void} press
   * @param {(line: string) => void} offerToType
   */
  constructor(press, offerToType) {
    this.#press = press;
    this.#entry = new Entry((data, text) => {
      this.#strip.fold();
      press(data, text);
    });
    this.#actions = {
      press: (data) => this.#pressButton(data),
      openKeypad: (data) => this.#entry.openKeypad(data, this.#words.textContent ?? ""),
      offerToType,
    };
    this.#controls = new Controls(byId("controls", HTMLElement), this.#actions);
    this.#strip = new Strip(this.#actions);
  }

  get actions() {
    return this.#actions;
  }

  /** Whether the person's own cards are running, which anything that covered them would pause. */
  get isTimed() {
    return this.#player !== null && Boolean(this.#message?.reel?.whenPaused);
  }

  /**
   * Shows a game's message. With none, it shows whatever has been said since the last one.
   * @param {Message | null} message
   * @param {Message[]} asides
   */
  show(message, asides) {
    this.#strip.show(asides);
    if (message !== null && isSameVersion(message, this.#message)) {
      return;
    }
    // After a reload, it is not known which have been read.
    const unread = this.#lastSerial === 0 ? asides.slice(-1) : asides;
    const news = unread
      .filter((aside) => aside.serial > this.#lastSerial)
      .map((aside) => makeSheet(aside, this.#actions));
    this.#player?.stop();
    this.#player = null;
    this.#report = null;
    this.#deck = null;
    this.#runTheTimer(message);
    this.#message = message;
    this.#lastSerial = message?.serial ?? this.#lastSerial;
    this.#entry.askFor(message?.takesNumber ?? null);
    this.#controls.show(message?.rows ?? [], message?.tuckedAway ?? []);
    this.#words.replaceChildren();

    if (message === null) {
      this.#putOnStage(make("div", "centred", ...news), "remarks");
    } else if (message.picture === null && message.reel === null) {
      this.#putOnStage(make("div", "centred", ...news, makeWords(message, this.#actions)), "words");
    } else {
      this.#words.append(makeWords(withoutBlankLines(message), this.#actions));
      this.#showPicture(message, news);
    }
  }

  /**
   * Says whether the game can be seen. Cards on a timer never run while it cannot.
   * @param {boolean} isInView
   */
  setInView(isInView) {
    const whenPaused = this.#message?.reel?.whenPaused;
    if (this.#player === null) {
      return;
    }
    if (isInView) {
      this.#player.start();
    } else if (whenPaused) {
      this.#pressButton(whenPaused);
    } else {
      this.#player.stop();
    }
  }

  /** Says again how a reel ended, if the server still waits to hear: the first word may be lost. */
  repeatReport() {
    if (this.#report !== null) {
      this.#press(this.#report.data, this.#report.text);
    }
  }

  /**
   * Takes a key of the keyboard that is part of a number, and says whether it was.
   * @param {string} key
   */
  takeNumberKey(key) {
    return this.#entry.takeKey(key);
  }

  /**
   * Takes a key that turns a card or presses a button, and says whether it did.
   * @param {string} key
   */
  takeKey(key) {
    return this.#deck?.takeKey(key) || this.#controls.pressByKey(key === "Enter" ? " " : key);
  }

  /**
   * Shows the time for a question running out. A new version of the question does not restart it.
   * @param {Message | null} message
   */
  #runTheTimer(message) {
    const seconds = message?.secondsToAnswer ?? null;
    if (seconds === null) {
      this.#timer.replaceChildren();
    } else if (message?.takesNumber !== this.#message?.takesNumber) {
      const timeLeft = make("div", "");
      timeLeft.style.animationDuration = `${seconds}s`;
      this.#timer.replaceChildren(timeLeft);
    }
  }

  /**
   * @param {Message} message
   * @param {HTMLElement[]} news
   */
  #showPicture({ picture, reel, takesNumber }, news) {
    if (reel !== null) {
      this.#showReel(reel, news);
    } else if (picture?.kind === "felt") {
      this.#showFelt(picture);
    } else if (picture?.kind === "deck" && takesNumber !== null) {
      this.#deck = new Deck(picture.cards, takesNumber);
      this.#putOnStage(this.#deck.element, "deck");
    } else if (picture !== null) {
      this.#putOnStage(makePicture(picture), picture.kind);
    }
  }

  /**
   * @param {Reel} reel
   * @param {HTMLElement[]} news
   */
  #showReel(reel, news) {
    this.#player = new ReelPlayer(reel, news, () => this.#endReel(reel.whenSeen, null));
    this.#putOnStage(this.#player.element, "reel");
  }

  /** @param {Felt} felt */
  #showFelt(felt) {
    if (this.#felt?.element.isConnected) {
      this.#felt.show(felt);
    } else {
      this.#felt = new FeltView(felt, { isAnimated: true });
      this.#putOnStage(this.#felt.element, "felt");
    }
    const isPlayedByAnother = (/** @type {import("./wire.js").Seat} */ seat) =>
      !seat.isMine && seat.hands.some((hand) => hand.isActive);
    this.element.classList.toggle("others-turn", felt.seats.some(isPlayedByAnother));
  }

  /**
   * @param {HTMLElement} content
   * @param {string} kind By which the styles make room for it.
   */
  #putOnStage(content, kind) {
    this.element.dataset.showing = kind;
    this.#strip.setInert(kind === "reel");
    this.element.classList.remove("others-turn");
    this.#stage.replaceChildren(content);
  }

  /** @param {string} data */
  #pressButton(data) {
    this.#strip.fold();
    if (data !== this.#message?.reel?.whenPaused) {
      this.#press(data);
    } else if (this.#player !== null) {
      this.#endReel(data, String(this.#player.framesShown));
    }
  }

  /**
   * Clears the reel at once, and tells the server how far it got.
   * @param {string} data
   * @param {string | null} text
   */
  #endReel(data, text) {
    this.#player?.stop();
    this.#player = null;
    this.#stage.replaceChildren();
    this.#report = { data, text };
    this.repeatReport();
  }
}

/**
 * A new socket brings the same messages anew, and a restarted server reuses serials.
 * @param {Message} message
 * @param {Message | null} other
 */
function isSameVersion(message, other) {
  return message === other || JSON.stringify(message) === JSON.stringify(other);
}

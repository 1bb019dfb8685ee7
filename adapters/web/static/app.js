// The page once it is signed in: it shows each view that the server sends, and passes input back.

import { loadCards } from "./cards.js";
import { CommandLine } from "./command.js";
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";
import { showNotice } from "./notice.js";
import { clearToast, showToast } from "./remarks.js";
import { Sheets } from "./sheets.js";
import { forgetToken } from "./signin.js";
import { play } from "./sound.js";
import { watchTaps } from "./taps.js";
import { bump, showBackButton } from "./telegram.js";
import { textOf } from "./words.js";

/** @import { State } from "./connection.js" */
/** @import { Message, View } from "./wire.js" */

// A game deletes one message and then sends the next. For this long, the gap is not shown.
const MS_BETWEEN_MESSAGES = 300;

const MORE_KEY = "m"; // as in `shortcuts.py`

const GAME_ENDED = "That game ended while you were cut off. No bet was left on the table.";
const SIGNED_OUT = "You're signed out. To come back, send /app to the bot, or open its link again.";
const TAKEN_OVER = "The app is open in another tab, or on another device.";

export class App {
  #main = byId("main", HTMLElement);
  #back = byId("back", HTMLButtonElement);
  #connection;
  #game;
  #sheets;
  #commandLine;
  /** @type {View | null} */
  #view = null;
  /** @type {State} */
  #state = "open";
  #wasCutOff = false;
  #hasCards = false;
  #hasGame = false;
  #gapTimer = 0;
  #newestSerial = 0;

  /**
   * @param {string} token
   * @param {string} linkCode What to start, in place of home.
   */
  constructor(token, linkCode) {
    this.#connection = new Connection(token, linkCode, {
      onView: (view) => this.#onView(view),
      onToast: showToast,
      onState: (state) => this.#onState(state),
    });
    this.#commandLine = new CommandLine((text, file) => {
      clearToast();
      this.#connection.say(text, file);
    });
    this.#game = new Game(
      (data, text) => {
        bump();
        clearToast();
        this.#connection.press(data, text);
      },
      (line) => this.#commandLine.open(line),
    );
    this.#sheets = new Sheets(this.#game.actions);

    this.#back.addEventListener("click", () => this.goBack());
    this.#main.addEventListener("click", (click) => {
      const isBesideTheSheets = click.target === this.#main;
      if (isBesideTheSheets && this.#isCovered) {
        this.goBack();
      }
    });
    byId("sign-out", HTMLElement).addEventListener("click", () => {
      if (this.#state === "open") {
        this.#connection.signal("sign-out");
      } else {
        showToast("I can't sign you out until the connection is back.");
      }
    });
    byId("use-here", HTMLElement).addEventListener("click", () => location.reload());
    watchTaps();
    addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("visibilitychange", () => this.#noteWhatIsInView());

    this.#connection.open();
    void loadCards().then(() => {
      this.#hasCards = true;
      this.#draw();
    });
  }

  /** Goes from a sheet to the game under it, and from anywhere else to home. */
  goBack() {
    if (this.#back.hidden || this.#game.isTimed) {
      return;
    }
    if (this.#isCovered) {
      this.#connection.signal("back");
    } else {
      this.#connection.say("/start");
    }
  }

  get #isCovered() {
    return this.#hasGame && Boolean(this.#view?.sheets.length);
  }

  // What the server says.

  /** @param {View} view */
  #onView(view) {
    const hasLostItsGame = this.#wasCutOff && this.#hasGame && !view.isPlaying;
    if (hasLostItsGame && view.sheets.every((sheet) => sheet.role === "home")) {
      showToast(GAME_ENDED);
    }
    this.#view = view;
    this.#draw();
    if (this.#wasCutOff && view.game !== null) {
      this.#game.repeatReport();
    }
    this.#wasCutOff = false;
  }

  /** @param {State} state */
  #onState(state) {
    this.#state = state;
    this.#wasCutOff ||= state === "lost";
    byId("lost", HTMLElement).hidden = state !== "lost";
    document.body.classList.toggle("cut-off", state !== "open");
    if (state === "signed out") {
      forgetToken();
      const lastWords = this.#view?.sheets.filter((sheet) => sheet.role === "farewell") ?? [];
      showNotice([...lastWords.map(textOf), SIGNED_OUT].join("\n\n"));
    } else if (state === "taken over") {
      showNotice(TAKEN_OVER, { offersToTakeOver: true });
    }
    if (state === "signed out" || state === "taken over") {
      clearTimeout(this.#gapTimer);
      this.#view = null;
      this.#game.show(null, []);
      this.#sheets.show([]);
    }
  }

  // Drawing.

  #draw() {
    const view = this.#view;
    if (view === null || (!this.#hasCards && needsCards(view))) {
      return;
    }
    clearTimeout(this.#gapTimer);
    const isInAGap = view.game === null && view.isPlaying && this.#hasGame;
    if (isInAGap) {
      this.#gapTimer = setTimeout(() => this.#drawWith(view, null), MS_BETWEEN_MESSAGES);
      this.#connection.reportShown(view.version);
    } else {
      this.#drawWith(view, view.game);
    }
  }

  /**
   * @param {View} view
   * @param {Message | null} game
   */
  #drawWith(view, game) {
    const hasSheets = view.sheets.length > 0;
    this.#hasGame = game !== null;
    this.#game.element.hidden = !this.#hasGame && hasSheets;
    this.#game.element.inert = hasSheets;
    this.#game.show(game, view.asides);
    // With no game to go beside, the last remark goes above what came of it.
    const remark = hasSheets && !view.isPlaying ? view.asides.slice(-1) : [];
    this.#sheets.show([...remark, ...view.sheets]);
    this.#main.classList.toggle("covered", this.#isCovered);
    this.#drawBar(view);
    this.#soundVerdicts(view);
    this.#noteWhatIsInView();
  }

  /** @param {View} view */
  #drawBar(view) {
    const isHome = !this.#hasGame && view.sheets.some((sheet) => sheet.role === "home");
    byId("brand", HTMLElement).hidden = !isHome;
    this.#back.hidden = isHome;
    this.#back.disabled = this.#game.isTimed;
    this.#back.textContent = this.#isCovered ? "‹ The game" : "‹ Home";
    showBackButton(!isHome);
    byId("who", HTMLElement).textContent = standingIn(view);
  }

  /** @param {View} view */
  #soundVerdicts(view) {
    const messages = messagesIn(view);
    const news = messages.filter((message) => message.serial > this.#newestSerial).map(textOf);
    this.#newestSerial = Math.max(this.#newestSerial, ...messages.map((each) => each.serial));
    if (news.some((text) => text.startsWith("✅"))) {
      play("right");
    } else if (news.some((text) => text.startsWith("❌"))) {
      play("wrong");
    }
  }

  /** Runs or pauses any cards on a timer, and tells the server what the person can see. */
  #noteWhatIsInView() {
    const view = this.#view;
    this.#game.setInView(!document.hidden && !this.#isCovered);
    if (view !== null && !document.hidden && (this.#hasCards || !needsCards(view))) {
      this.#connection.reportShown(view.version);
    }
  }

  // The keyboard.

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isAChord = event.ctrlKey || event.metaKey || event.altKey;
    if (!isAChord && this.#state === "open" && this.#takeKey(event)) {
      event.preventDefault();
    }
  }

  /**
   * Does what a key stands for, and says whether it stood for anything.
   * @param {KeyboardEvent} event
   */
  #takeKey({ key, target, repeat }) {
    if (this.#commandLine.isOpen && key === "Escape") {
      this.#commandLine.close();
      return true;
    }
    if (target instanceof HTMLInputElement || repeat) {
      return false;
    }
    // The game's own menu leaves its keys working.
    const isInItsMenu = this.#isCovered && this.#view?.sheets.every(({ role }) => role === "menu");
    const isAtTheGame = this.#hasGame && (!this.#isCovered || Boolean(isInItsMenu));
    const isInADialog = document.querySelector("dialog[open]") !== null;
    if ((isAtTheGame || isInADialog) && this.#game.takeNumberKey(key)) {
      return true;
    }
    if (isInADialog) {
      return false;
    }
    if (key === "/") {
      this.#commandLine.open("/");
      return true;
    }
    if (key === "Escape" || (isInItsMenu && key === MORE_KEY)) {
      this.goBack();
      return true;
    }
    const isFocusedByKeys =
      target instanceof Element && target.matches(":is(a, button):focus-visible");
    const pressesWhatIsFocused = isFocusedByKeys && (key === " " || key === "Enter");
    return isAtTheGame && !pressesWhatIsFocused && this.#game.takeKey(key);
  }
}

/**
 * Says whether a view has cards that the page draws. Home has none, and so need not wait for them.
 * @param {View} view
 */
function needsCards(view) {
  return messagesIn(view).some(
    ({ picture, reel }) => reel !== null || (picture && picture.kind !== "png"),
  );
}

/** @param {View} view */
function messagesIn(view) {
  return [...(view.game ? [view.game] : []), ...view.asides, ...view.sheets];
}

/**
 * What the bar says of the person: their chips at a table, their company in a room, or their name.
 * @param {View} view
 */
function standingIn({ game, company, name }) {
  const seats = game?.picture?.kind === "felt" ? game.picture.seats : [];
  const stack = seats.find((seat) => seat.isMine)?.stack;
  if (stack) {
    return `${stack} chips`;
  }
  return company.length > 0 ? `👥 ${company.length}: ${company.join(", ")}` : name;
}

// The socket to the server. It notices when it is cut off, and comes back by itself.

/** @import { FromServer, Message, View } from "./wire.js" */

// The codes with which the server closes a socket for good, as in `connection.py`.
const SIGNED_OUT = 4001;
const TAKEN_OVER = 4002;

const MS_BETWEEN_PINGS = 2500;
const USUAL_PATIENCE_MS = 5000;
const LONGEST_PATIENCE_MS = 160_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** @typedef {"open" | "lost" | "signed out" | "taken over"} State */

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {(toast: string) => void} onToast
 * @property {(state: State) => void} onState
 */

export class Connection {
  #tabId = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #token;
  #linkCode;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Message>} The messages of the last view, by their serials. */
  #messages = new Map();
  /** @type {Map<number, string>} The data of each press that has no answer yet, by its number. */
  #unanswered = new Map();
  #inputsSent = 0;
  #retryMs = FIRST_RETRY_MS;
  #patienceMs = USUAL_PATIENCE_MS;
  /** @type {number | null} Since when the server has owed a sign of life. */
  #waitingSince = null;

  /**
   * @param {string} token
   * @param {string} linkCode What to start, in place of home.
   * @param {Listener} listener
   */
  constructor(token, linkCode, listener) {
    this.#token = token;
    this.#linkCode = linkCode;
    this.#listener = listener;
    setInterval(() => this.#checkForLife(), MS_BETWEEN_PINGS);
    addEventListener("offline", () => this.#giveUpOnSocket());
  }

  /** Connects, and takes over from any other tab unless this is only a retry. */
  open({ isRetry = false } = {}) {
    const address = new URL("socket", location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#waitingSince = performance.now();
    socket.onopen = () => {
      this.#send({
        type: "hello",
        token: this.#token,
        tab: this.#tabId,
        is_retry: isRetry,
        link_code: this.#linkCode,
      });
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#onClose(event.code);
  }

  /**
   * Presses a button. A second tap on a command's button is dropped while the first is under way.
   * @param {string} data
   * @param {string | null} text
   */
  press(data, text = null) {
    const isCommand = /^!?\//.test(data);
    if (isCommand && [...this.#unanswered.values()].includes(data)) {
      return;
    }
    this.#inputsSent += 1;
    this.#unanswered.set(this.#inputsSent, data);
    this.#send({ type: "press", number: this.#inputsSent, data, text });
  }

  /**
   * Sends a line, as if typed in a chat.
   * @param {string} text
   * @param {{name: string, data: string} | null} file Its data is in Base64.
   */
  say(text, file = null) {
    this.#inputsSent += 1;
    this.#send({ type: "say", number: this.#inputsSent, text, file });
  }

  /** @param {"back" | "sign-out"} type */
  signal(type) {
    this.#send({ type });
  }

  /**
   * Tells the server that a version of the view is before the person's eyes.
   * @param {number} version
   */
  reportShown(version) {
    this.#send({ type: "shown", version });
  }

  /** @param {object} input */
  #send(input) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify(input));
    }
  }

  /** @param {FromServer} received */
  #receive(received) {
    this.#waitingSince = null;
    if (received.type === "answer") {
      this.#unanswered.delete(received.number);
      if (received.toast !== null) {
        this.#listener.onToast(received.toast);
      }
    } else if (received.type === "view") {
      this.#linkCode = "";
      this.#retryMs = FIRST_RETRY_MS;
      this.#patienceMs = USUAL_PATIENCE_MS;
      this.#listener.onState("open");
      this.#listener.onView(this.#withMessages(received, received.messages));
    }
  }

  /**
   * Puts each message in the place of its serial. The server sends only those that are new.
   * @param {View<number>} view
   * @param {Message[]} newMessages
   * @returns {View}
   */
  #withMessages(view, newMessages) {
    const known = new Map(this.#messages);
    for (const message of newMessages) {
      known.set(message.serial, message);
    }
    const messagesOf = (/** @type {number[]} */ serials) =>
      serials.flatMap((serial) => known.get(serial) ?? []);
    const games = messagesOf(view.game === null ? [] : [view.game]);
    const asides = messagesOf(view.asides);
    const sheets = messagesOf(view.sheets);
    this.#messages = new Map([...games, ...asides, ...sheets].map((each) => [each.serial, each]));
    return { ...view, game: games[0] ?? null, asides, sheets };
  }

  /** A dropped signal closes no socket, so the server is asked for signs of life. */
  #checkForLife() {
    if (this.#waitingSince === null) {
      this.#waitingSince = performance.now();
    } else if (performance.now() - this.#waitingSince >= this.#patienceMs) {
      // It may only be slow, as with a large file, so the next socket is given longer.
      this.#patienceMs = Math.min(2 * this.#patienceMs, LONGEST_PATIENCE_MS);
      this.#giveUpOnSocket();
    }
    this.#send({ type: "ping" });
  }

  #giveUpOnSocket() {
    const socket = this.#socket;
    if (socket !== null) {
      socket.onopen = null;
      socket.onmessage = null;
      socket.onclose = null;
      socket.close();
      this.#onClose(null);
    }
  }

  /** @param {number | null} code */
  #onClose(code) {
    this.#socket = null;
    this.#unanswered.clear();
    if (code === SIGNED_OUT) {
      this.#listener.onState("signed out");
    } else if (code === TAKEN_OVER) {
      this.#listener.onState("taken over");
    } else {
      this.#listener.onState("lost");
      // After a restart, not every page should come back at the same moment.
      const waitMs = this.#retryMs * (0.5 + Math.random());
      setTimeout(() => this.open({ isRetry: true }), waitMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    }
  }
}

// Starts the page: signs in, and hands over to `App`.
//
// `connection` brings views of the screen. `game` shows the one message that is being played in,
// with `reel`, `deck` or `felt` on its stage, and `sheets` shows the others. `wire.d.ts` says what
// a view and a message hold.

import { App } from "./app.js";
import { byId } from "./dom.js";
import { showNotice } from "./notice.js";
import { drillToStart, isInTelegram, Refused, signIn } from "./signin.js";
import { joinTelegram } from "./telegram.js";

const RETRY_MS = 2000;
const NOT_SIGNED_IN =
  "To sign in, send /app to the bot and tap its button. " +
  "On your own computer, open the link that truecount web prints.";

/** @type {App | undefined} */
let app;

async function start() {
  try {
    const token = await signIn();
    if (token === null) {
      showNotice(NOT_SIGNED_IN);
    } else {
      app = new App(token, drillToStart);
    }
  } catch (error) {
    byId("lost", HTMLElement).hidden = error instanceof Refused;
    if (error instanceof Refused) {
      showNotice(error.message);
    } else {
      setTimeout(start, RETRY_MS);
    }
  }
}

// A link that is opened in a tab that shows the page already changes nothing but the fragment.
addEventListener("hashchange", () => location.reload());
if (isInTelegram) {
  joinTelegram(() => app?.goBack());
}
void start();

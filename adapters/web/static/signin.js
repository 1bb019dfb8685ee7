// Trades the credentials in the page's address for a token, and keeps it.

import { keep, recall } from "./storage.js";

const FORBIDDEN = 403;

/** The server has refused a sign-in. The message is its own, and says what to do. */
export class Refused extends Error {}

const fragment = new URLSearchParams(location.hash.slice(1));
const query = new URLSearchParams(location.search);
const credentials = {
  link: fragment.get("link") ?? "",
  telegram: fragment.get("tgWebAppData") ?? "",
  room: query.get("room") ?? "",
};

export const isInTelegram = credentials.telegram !== "";

/** The code of a drill that the address asks for. */
export const drillToStart = query.get("drill") ?? "";

/**
 * Returns the token for this visit, or null if there is none.
 * It throws Refused, or any other error if the server cannot be reached.
 */
export async function signIn() {
  const hasCredentials = credentials.link !== "" || isInTelegram;
  const request = JSON.stringify(credentials);
  const earlierToken = recall("token");
  // A link works once, but whoever opens it again in the same browser is still signed in by it.
  if (!hasCredentials || (earlierToken !== null && recall("traded") === request)) {
    tidyAddress();
    return earlierToken;
  }
  const response = await fetch("sign-in", { method: "POST", body: request });
  if (response.status === FORBIDDEN) {
    throw new Refused(await response.text());
  }
  /** @type {{token: string}} */
  const { token } = await response.json();
  keep("token", token);
  keep("traded", request);
  tidyAddress();
  return token;
}

export function forgetToken() {
  keep("token", null);
  keep("traded", null);
  history.replaceState(null, "", location.pathname); // or a reload would sign in again
}

/** Takes out of the address what a reload must not do again, and what nobody else should see. */
function tidyAddress() {
  const address = new URL(location.href);
  address.searchParams.delete("drill");
  if (!isInTelegram) {
    address.hash = ""; // Telegram's own script reads it, and Telegram shows no address
  }
  history.replaceState(null, "", address);
}

// Fits the page into Telegram. The page works without any of this, if Telegram's script fails.

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";

/**
 * The parts of Telegram's `WebApp` that are used. On an old client, each only logs a warning.
 * @typedef {object} WebApp
 * @property {() => void} ready
 * @property {() => void} expand
 * @property {() => void} [disableVerticalSwipes]
 * @property {{show(): void, hide(): void, onClick(action: () => void): void}} BackButton
 * @property {{impactOccurred(style: string): void}} HapticFeedback
 */

/** @type {WebApp | undefined} */
let webApp;
let hasWayBack = false;

/**
 * Loads Telegram's script, without waiting for it.
 * @param {() => void} goBack What Telegram's back button does.
 */
export function joinTelegram(goBack) {
  const script = document.createElement("script");
  script.src = SCRIPT;
  script.addEventListener("load", () => {
    webApp = /** @type {{Telegram?: {WebApp: WebApp}}} */ (window).Telegram?.WebApp;
    webApp?.ready();
    webApp?.expand();
    webApp?.disableVerticalSwipes?.(); // or quick taps on a deck could close the page
    webApp?.BackButton.onClick(goBack);
    showBackButton(hasWayBack);
  });
  document.head.append(script);
}

/** @param {boolean} isWanted */
export function showBackButton(isWanted) {
  hasWayBack = isWanted;
  if (isWanted) {
    webApp?.BackButton.show();
  } else {
    webApp?.BackButton.hide();
  }
}

/** Makes the phone answer a tap with a slight bump. */
export function bump() {
  webApp?.HapticFeedback.impactOccurred("light");
}

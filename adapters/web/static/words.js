// Turns a message's spans into elements.

import { make, makeButton } from "./dom.js";

/** @import { Actions } from "./buttons.js" */
/** @import { Message, Span } from "./wire.js" */

/**
 * Makes a message's words.
 * @param {Message} message
 * @param {Actions} actions
 */
export function makeWords(message, actions) {
  return make("div", "words", ...message.spans.map((span) => makeSpan(span, actions)));
}

/**
 * Returns a message's words without their styles.
 * @param {Message} message
 */
export function textOf(message) {
  return message.spans.map((span) => span.text).join("");
}

/**
 * Returns a message without its blank lines, for where there is no height to spare.
 * @param {Message} message
 */
export function withoutBlankLines(message) {
  const filled = message.spans.filter((span) => span.text !== "");
  const spans = filled.filter(
    (span, index) => span.text !== "\n" || !filled[index - 1]?.text.endsWith("\n"),
  );
  return { ...message, spans };
}

/**
 * @param {Span} span
 * @param {Actions} actions
 */
function makeSpan({ text, style }, actions) {
  switch (style) {
    case "plain":
      return text.replaceAll(/([♠♣])\ufe0f/g, "$1"); // as emoji, they are black on black
    case "bold":
      return make("strong", "", text);
    case "large":
      return make("strong", "large", text);
    case "mono":
    case "mention":
      return make("bdi", style, text);
    case "block":
      return make("code", "block", text);
    case "command":
      return makeButton("command", text, () => actions.offerToType(text));
  }
}

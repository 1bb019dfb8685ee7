// Keeps a tap from doing more than was meant, wherever on the page it lands.

// A second tap on the same spot is the rest of a double tap if it comes this soon.
const DOUBLE_TAP_MS = 350;
// A button that has not changed may be meant twice, as Hit is, so it is given less.
const SAME_BUTTON_MS = 200;
const SAME_SPOT_PIXELS = 20;

/** @type {{at: number, x: number, y: number, label: string | null} | null} */
let lastTap = null;

export function watchTaps() {
  addEventListener("click", onClick, { capture: true });
}

/** @param {MouseEvent} click */
function onClick(click) {
  const isByPointer = click.detail > 0;
  if (!isByPointer) {
    return;
  }
  // A button that kept the focus would be pressed again by the space bar, in place of its usual job.
  if (document.activeElement instanceof HTMLButtonElement) {
    document.activeElement.blur();
  }
  const button = click.target instanceof Element ? click.target.closest("button") : null;
  if (endsADoubleTap(click, button)) {
    click.stopPropagation();
    click.preventDefault();
    return;
  }
  const label = button?.textContent ?? null;
  lastTap = { at: click.timeStamp, x: click.clientX, y: click.clientY, label };
}

/**
 * Says whether a tap follows the last so closely that it cannot be meant for what is there now.
 * @param {MouseEvent} click
 * @param {HTMLButtonElement | null} button
 */
function endsADoubleTap(click, button) {
  if (lastTap === null) {
    return false;
  }
  if (Math.hypot(click.clientX - lastTap.x, click.clientY - lastTap.y) > SAME_SPOT_PIXELS) {
    return false;
  }
  const ms = click.timeStamp - lastTap.at;
  if (button?.textContent !== lastTap.label) {
    return ms < DOUBLE_TAP_MS;
  }
  return ms < SAME_BUTTON_MS && button.closest("#controls") !== null;
}

// Feedback at the control that was last used. On a phone the preview may be scrolled out of view, so each message
// is repeated above that control.

import { byId } from "../../../assets/web/dom.js";
import { anchorTo } from "./anchor.js";

const echo = byId("echo", HTMLElement);

/**
 * @param {string} message
 * @param {string} classes
 */
export function showEcho(message, classes) {
  echo.textContent = message;
  echo.className = classes;
  const row = echo.previousElementSibling;
  if (message && row instanceof HTMLElement) echo.style.top = `${row.offsetTop}px`;
}

/**
 * Clears the echo, and moves it to the row of a control.
 * @param {Element | null} target
 */
function followControl(target) {
  const control = target?.closest("#settings *, #saving *, footer *");
  const row = control?.closest(".pair, .buttons") ?? control?.closest(".field, .tick, fieldset, footer");
  echo.replaceChildren();
  echo.hidden = !row;
  row?.after(echo);
  anchorTo(target);
}

/** Follows the control that the user taps, types in or presses with the keyboard. */
export function watchEcho() {
  /** @param {Event} event */
  const follow = ({ target }) => {
    // A hidden file input is used through its button, which has been followed already.
    if (target instanceof HTMLElement && target.hidden) return;
    followControl(target instanceof Element ? target : null);
  };
  for (const type of ["pointerdown", "click", "input", "hashchange"]) addEventListener(type, follow, true);
}

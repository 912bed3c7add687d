// A copy of the latest message, for a phone, where the preview may be scrolled out of view.

import { byId } from "../../../assets/web/dom.js";

const echo = byId("echo", HTMLElement);

/**
 * @param {string} message
 * @param {string} classes
 */
export function showEcho(message, classes) {
  echo.textContent = message;
  echo.className = classes;
}

/** Repeats each message next to the control last used, since on a phone the preview may be scrolled out of view. */
export function watchEcho() {
  /** @param {Event} event */
  const follow = ({ target }) => {
    const control = target instanceof Element ? target.closest("#settings *, #saving *, footer *") : null;
    const row = control?.closest(".pair") ?? control?.closest(".field, .tick, fieldset, .buttons, footer");
    echo.replaceChildren();
    echo.hidden = !row;
    if (row?.matches(".buttons, footer")) row.append(echo);
    else row?.after(echo);
  };
  addEventListener("input", follow, true);
  addEventListener("hashchange", follow);
  addEventListener(
    "click",
    (event) => event.target instanceof Element && event.target.closest("button, #squares") && follow(event),
    true,
  );
}

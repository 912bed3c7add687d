// The four colour pickers, which are another way to edit the flag --colors.

import { byId } from "../../../assets/web/dom.js";
import { change, currentCall } from "./state.js";

const pickers = [...byId("tile-colors", HTMLElement).querySelectorAll("input")];

/**
 * Shows the colours that the tiles have, whether from the theme, the style or the call.
 * @param {string[]} colors
 */
export function showTileColors(colors) {
  colors.forEach((color, i) => (pickers[i].value = color));
}

export function watchTileColors() {
  for (const picker of pickers) {
    picker.addEventListener("change", () => {
      change(currentCall().with("colors", pickers.map(({ value }) => value).join(",")));
    });
  }
}

import { byId } from "../../../assets/web/dom.js";

/**
 * Takes down the notice of what the page needs, or throws and leaves it. A browser that has
 * the two features tried here has all the others.
 */
export function admitBrowser() {
  if (!("DecompressionStream" in window && CSS.supports("height: 1dvh"))) throw new Error("this browser is too old");
  byId("needs", HTMLElement).remove();
}

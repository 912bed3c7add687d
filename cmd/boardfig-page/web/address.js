// Keeps the call in the page's address, after the #, so that links, reloads and Back all work.

import { Call } from "./call.js";

let addressTimer = 0;
/** The address that is waiting to be written after a delay, or "". */
let delayedAddress = "";
/** The last address that the page wrote, or that a hashchange event reported. */
let knownAddress = location.href;

/** Returns the call after the #, or null if there is none. */
export function callInAddress() {
  // A percent sign that does not begin a valid escape is kept as it is.
  const line = location.hash.slice(1).replace(/(%[0-9a-f]{2})+/gi, (code) => {
    try {
      return decodeURIComponent(code);
    } catch {
      return code;
    }
  });
  return line.trim() ? Call.parse(line) : null;
}

/** @param {Call} call */
export function addressOf(call) {
  const encoded = new URLSearchParams([["", String(call)]]).toString().slice(1);
  return `${location.href.split("#")[0]}#${encoded.replaceAll("+", "%20").replace(/%2C|%3A/g, decodeURIComponent)}`;
}

/**
 * Puts the call in the address. A transient call replaces the current history entry instead of adding one.
 * It does so after a delay, since browsers limit how often a page may replace the entry.
 * @param {Call} call
 * @param {boolean} transient
 */
export function writeAddress(call, transient) {
  if (!transient) writeDelayedAddress(); // Back must return to the call as it was left
  clearTimeout(addressTimer);
  const address = addressOf(call);
  delayedAddress = transient ? address : "";
  if (transient) addressTimer = setTimeout(writeDelayedAddress, 150);
  else if (address !== location.href) {
    history.pushState(null, "", address);
    knownAddress = location.href;
  }
}

/**
 * Writes the delayed address, unless the user has gone to another in the meantime. A browser changes
 * the address before it sends hashchange, so the address itself is compared.
 */
function writeDelayedAddress() {
  if (!delayedAddress || location.href !== knownAddress) return;
  history.replaceState(null, "", delayedAddress);
  knownAddress = location.href;
  delayedAddress = "";
}

/** @param {() => void} listener */
export function onAddressChange(listener) {
  addEventListener("hashchange", () => {
    delayedAddress = "";
    knownAddress = location.href;
    listener();
  });
}

import { Call } from "./call.js";

let addressTimer = 0;
/** The address that waits to be written, or "". */
let putOff = "";
/** The address as the page last wrote it or was told of it. */
let knownAddress = location.href;

/** Returns the call after the #, or null if there is none. */
export function callInAddress() {
  // A percent sign that was typed bare stays one.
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
 * Puts the call in the address. A passing one takes the last one's place in the history, and
 * waits a little, since browsers limit how often a page may do that.
 * @param {Call} call
 * @param {boolean} passing
 */
export function writeAddress(call, passing) {
  if (!passing) writeWhatWasPutOff(); // Back must return to the call as it was left
  clearTimeout(addressTimer);
  const address = addressOf(call);
  putOff = passing ? address : "";
  if (passing) addressTimer = setTimeout(writeWhatWasPutOff, 150);
  else if (address !== location.href) {
    history.pushState(null, "", address);
    knownAddress = location.href;
  }
}

/**
 * A browser changes the address first and tells the page later. One that the page has yet to
 * hear of is the user's latest wish, and must stay.
 */
function writeWhatWasPutOff() {
  if (!putOff || location.href !== knownAddress) return;
  history.replaceState(null, "", putOff);
  knownAddress = location.href;
  putOff = "";
}

/** @param {() => void} listener */
export function onAddressChange(listener) {
  addEventListener("hashchange", () => {
    putOff = "";
    knownAddress = location.href;
    listener();
  });
}

// Keeps the call in the page's address, after the #, so that links, reloads and Back all work.
// The state of each history entry is the version of the files that its call was made with.

import { Call } from "./call.js";
import { filesVersion, restoreFiles } from "./files.js";
import { takeLinkedFiles, withLinkedFiles } from "./link.js";

let addressTimer = 0;
/**
 * The history entry that is waiting to be written after a delay.
 * @type {{ address: string, files: string } | null}
 */
let delayed = null;
/** The last address that the page wrote, or that a hashchange event reported. */
let knownAddress = location.href;

/** Returns the call after the #, or null if there is none, and brings back the files that belong to it. */
export function callInAddress() {
  restoreFiles(history.state);
  // A percent sign that does not begin a valid escape is kept as it is.
  const line = location.hash.slice(1).replace(/(%[0-9a-f]{2})+/gi, (code) => {
    try {
      return decodeURIComponent(code);
    } catch {
      return code;
    }
  });
  return line.trim() ? takeLinkedFiles(Call.parse(line)) : null;
}

/** @param {Call} call */
export function addressOf(call) {
  const encoded = new URLSearchParams([["", String(withLinkedFiles(call))]]).toString().slice(1);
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
  const entry = { address: addressOf(call), files: filesVersion() };
  delayed = transient ? entry : null;
  if (transient) addressTimer = setTimeout(writeDelayedAddress, 150);
  else if (entry.address !== location.href || entry.files !== history.state) {
    history.pushState(entry.files, "", entry.address);
    knownAddress = location.href;
  }
}

/**
 * Writes the delayed address, unless the user has gone to another in the meantime. A browser changes
 * the address before it sends hashchange, so the address itself is compared.
 */
function writeDelayedAddress() {
  if (!delayed || location.href !== knownAddress) return;
  history.replaceState(delayed.files, "", delayed.address);
  knownAddress = location.href;
  delayed = null;
}

/** @param {() => void} listener */
export function onAddressChange(listener) {
  const changed = () => {
    delayed = null;
    knownAddress = location.href;
    listener();
  };
  addEventListener("hashchange", changed);
  // There is no hashchange between two entries that differ only in their files.
  addEventListener("popstate", () => location.href === knownAddress && changed());
}

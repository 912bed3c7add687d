// Holds the current call, and tells its listeners when it changes.

import { writeAddress } from "./address.js";
import { Call } from "./call.js";
import { spelledOut } from "./outputs.js";
import { pageLanguage } from "./words.js";

let wanted = new Call("");
let typedIn = false;
/** @type {((call: Call) => void | Promise<void>)[]} */
const listeners = [];

/** Returns the call that the user last asked for, even if it failed. */
export function currentCall() {
  return wanted;
}

/** Reports whether the current call came from the address or the command line, and not from a control. */
export function wasTyped() {
  return typedIn;
}

/** @param {(call: Call) => void | Promise<void>} listener */
export function onCall(listener) {
  listeners.push(listener);
}

/**
 * Makes a call the current one, and resolves once it is on the screen.
 * @param {Call} call
 * @param {boolean} transient whether it is one of many in a row, which gets no history entry of its own
 * @param {{ typed?: boolean }} source
 */
export async function goTo(call, transient = false, { typed = false } = {}) {
  wanted = spelledOut(call);
  typedIn = typed;
  writeAddress(wanted, transient);
  await Promise.all(listeners.map((listener) => listener(wanted)));
}

/**
 * Goes to a call that a control has made, and adds --lang so that its figure is in the page's language.
 * @param {Call} call
 * @param {boolean} transient
 */
export function change(call, transient = false) {
  return goTo(pageLanguage() === "zh" && !call.has("lang") ? call.with("lang", "zh") : call, transient);
}

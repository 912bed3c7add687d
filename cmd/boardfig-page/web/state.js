import { writeAddress } from "./address.js";
import { Call } from "./call.js";
import { spelledOut } from "./outputs.js";
import { pageLanguage } from "./words.js";

let wanted = new Call("");
/** @type {((call: Call) => void | Promise<void>)[]} */
const listeners = [];

/** Returns the call that the user last asked for, which may have been refused. */
export function currentCall() {
  return wanted;
}

/** @param {(call: Call) => void | Promise<void>} listener */
export function onCall(listener) {
  listeners.push(listener);
}

/**
 * Makes a call the page's, just as it is, and resolves once it is on the screen.
 * @param {Call} call
 * @param {boolean} passing that it is one of many in a row, and no place to go back to
 */
export async function goTo(call, passing = false) {
  wanted = spelledOut(call);
  writeAddress(wanted, passing);
  await Promise.all(listeners.map((listener) => listener(wanted)));
}

/**
 * Goes to a call that a control has made, whose figure then speaks the page's language.
 * @param {Call} call
 * @param {boolean} passing
 */
export function change(call, passing = false) {
  return goTo(pageLanguage() === "zh" && !call.has("lang") ? call.with("lang", "zh") : call, passing);
}

// The tabs, each of which remembers its last call.

import { Call } from "./call.js";
import { change, currentCall, onCall } from "./state.js";
import { isTiling } from "./tiling.js";

/** @type {Record<string, string>} */
const FIRST_CALLS = {
  tromino: "tromino 8 --hole 3,3",
  queens: "queens 8",
  check: "check",
  lesson: "lesson divide",
  cost: "cost queens 4:10",
};
// These flags match the figure to the user's document, so they are carried from tab to tab.
const CARRIED = ["style", "theme", "width", "font", "font-size", "accent", "math", "lang"];

/** @type {Map<string, Call>} */
const lastCalls = new Map();

/** @param {Call} call */
export function tabOf(call) {
  if (isTiling(call)) return "tromino";
  return call.command === "draw" ? "check" : call.command;
}

/**
 * Returns a tab's last call, or its first one, with the flags that are carried over.
 * @param {string} tab
 */
export function callOfTab(tab) {
  const call = lastCalls.get(tab) ?? Call.parse(FIRST_CALLS[tab]);
  const flags = [...call.without(...CARRIED).flags, ...currentCall().flags.filter(([name]) => CARRIED.includes(name))];
  const carried = new Call(call.command, call.args, flags);
  return carried.has("width") ? carried.without("cell") : carried;
}

export function watchTabs() {
  const tabs = [...document.querySelectorAll("[data-tab]")];
  for (const tab of tabs) tab.addEventListener("click", () => change(callOfTab(tab.getAttribute("data-tab") ?? "")));
  onCall((call) => {
    lastCalls.set(tabOf(call), call);
    for (const tab of tabs) tab.setAttribute("aria-current", String(tab.getAttribute("data-tab") === tabOf(call)));
  });
}

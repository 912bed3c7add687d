// An edit may hide other controls. Their flags then leave the call, and come back when the controls do.

import { Call } from "./call.js";
import { isOffered } from "./fields.js";
import { needsStep } from "./outputs.js";
import { rebased } from "./position.js";
import { tabOf } from "./tabs.js";

/**
 * For each tab, the flags of its hidden controls, in the order in which they left the call.
 * @type {Map<string, import("./call.js").Flag[]>}
 */
const setAside = new Map();

/**
 * Returns an edited call without the flags of the controls that the edit hides, and with those of the
 * controls that it shows again.
 * @param {Call} before
 * @param {Call} edited
 */
function withShownFlags(before, edited) {
  // A flag that had a control before this edit and was not in the call has been turned off by the user.
  let aside = (setAside.get(tabOf(before)) ?? []).filter((flag) => !isOffered(flag, before));
  let call = edited;

  // Each flag may show or hide the controls of others, so the flags come and go one at a time.
  const returning = () => aside.findLast((flag) => isOffered(flag, call) && !call.mentions(flag[0]));
  for (let flag = returning(); flag; flag = returning()) {
    call = new Call(call.command, call.args, [...call.flags, ...aside.filter(([name]) => name === flag[0])]);
  }
  const leaving = () => call.flags.findLast((flag) => isOffered(flag, before) && !isOffered(flag, call));
  for (let flag = leaving(); flag; flag = leaving()) {
    aside = [...aside.filter(([name]) => name !== flag[0]), ...call.flags.filter(([name]) => name === flag[0])];
    call = call.without(flag[0]);
  }
  setAside.set(tabOf(before), aside);
  return call;
}

/**
 * Returns an edited call with all that follows from the edit: the flags of hidden controls, the step, and the
 * numbers of the squares.
 * @param {Call} before
 * @param {Call} edited
 * @param {boolean} keepsStep
 */
export function tidied(before, edited, keepsStep) {
  let call = withShownFlags(before, edited);
  const hadImpliedStep = call.get("step") === "last" && needsStep(before) && !needsStep(call);
  if (!keepsStep || hadImpliedStep) call = call.without("step");
  if (call.has("double") !== before.has("double")) call = call.without("place");
  return rebased(before, call);
}

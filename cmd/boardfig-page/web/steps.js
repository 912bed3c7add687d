// The step controls. They work as soon as a call is made, because a step can be drawn before the steps have been
// counted. Counting comes after the first picture, since for a search it can take much longer than solving.

import { Controls } from "../../../assets/web/controls.js";
import { byId } from "../../../assets/web/dom.js";
import { viewer } from "./engine.js";
import { filesVersion } from "./files.js";
import { atSomeStep, isGallery, printsText, stillOf } from "./outputs.js";
import { showError } from "./preview.js";
import { currentCall, goTo } from "./state.js";
import { isTiling } from "./tiling.js";
import { controlWords } from "./words.js";

/** @typedef {import("./call.js").Call} Call */

/**
 * The steps that the controls move through.
 * @typedef {object} Trace
 * @property {string} key identifies the steps
 * @property {Call} firstStep the call for step 0, by which the engine knows them
 * @property {"due" | "running" | "stopped" | "done"} count how far their counting has got
 * @property {number} last the last step's number, or LAST until they have been counted
 */

/** The index that the controls give the last step while its number is unknown. The one before it is -2. */
const LAST = -1;

/** @type {Trace | null} */
let trace = null;
/**
 * The last call that the controls made.
 * @type {Call | null}
 */
let stepped = null;

/** @type {Controls} */
export const controls = new Controls(byId("controls", HTMLElement), controlWords(), onMove, shownNumber);

/** @param {number} index */
async function onMove(index) {
  if (index >= LAST) await goToStep(index);
  else if (trace?.count === "stopped") await countSteps(trace); // the count will say which step this is
}

/**
 * Returns the number that the controls show for a step. In a list of tilings, step 0 is solution 1.
 * @param {number} index
 */
function shownNumber(index) {
  return trace && isTiling(trace.firstStep) && trace.firstStep.has("all") ? index + 1 : index;
}

/** @param {number} index */
function goToStep(index) {
  const call = currentCall();
  // A call without a step shows the last one, unless it shows a gallery.
  const last = isGallery(call.without("step")) ? "last" : "";
  stepped = atSomeStep(call.with("step", index === LAST || index === trace?.last ? last : String(index)));
  return goTo(stepped, true);
}

/**
 * Returns the number of the step that a call shows, or null for a gallery.
 * @param {Call} call
 */
function stepOf(call) {
  if (isGallery(call)) return null;
  return /^\d+$/.test(call.get("step")) ? Number(call.get("step")) : (trace?.last ?? LAST);
}

/**
 * Returns what a call has in common with those that differ from it only in their step.
 * @param {Call} call
 */
export function apartFromStep(call) {
  return `${filesVersion()} ${call.without("step")}`;
}

export function forgetSteps() {
  trace = null;
  controls.reset(0, 0);
}

/**
 * Sets the controls for a call that is about to be drawn.
 * @param {Call} call
 */
export function expectSteps(call) {
  const firstStep = stillOf(call.without("step")).with("format", "svg").with("step", "0");
  const key = apartFromStep(firstStep);
  if (printsText(call) || call.has("empty", "sheet", "compare") || ["check", "cost"].includes(call.command)) {
    return forgetSteps();
  }
  if (key === trace?.key && currentCall() === stepped) return;
  if (key !== trace?.key) trace = { key, firstStep, count: "due", last: LAST };
  controls.reset(stepOf(call), trace.last === LAST ? Infinity : trace.last + 1);
}

/**
 * Asks for a step of the trace that the engine has counted, which is quicker than drawing its call afresh.
 * Returns null unless the controls have moved to such a step.
 * @param {Call} call
 */
export function askForCountedStep(call) {
  if (!trace || trace.last === LAST || currentCall() !== stepped || !call.has("step")) return null;
  return viewer.ask("step", trace.firstStep, { step: stepOf(call) ?? 0 });
}

/** Counts the steps, unless that has been done or stopped. */
export async function countStepsIfDue() {
  if (trace?.count === "due") await countSteps(trace);
}

/** If the call's step may be past the end, counts the steps, and so goes to the last one. */
export async function keepWithinSteps() {
  if (trace && trace.count !== "done" && /^\d+$/.test(currentCall().get("step"))) await countSteps(trace);
}

/**
 * Counts a trace's steps. If the controls were past the end or counting back from it, goes to the step that they mean.
 * @param {Trace} counted
 */
async function countSteps(counted) {
  counted.count = "running";
  const reply = await viewer.ask("count", counted.firstStep);
  if (counted !== trace) return;
  counted.count = reply ? "done" : "stopped";
  if (!reply) return;
  if (!reply.hasSteps) return doWithoutCount(reply.error);
  counted.last = reply.lastStep;
  const index = controls.setCount(counted.last + 1);
  if (index !== null && index !== stepOf(currentCall())) await goToStep(index);
}

/**
 * Deals with steps that cannot be counted. If the call shows a numbered step, they are only too many, and the
 * controls can still go from one to the next.
 * @param {string} error
 */
function doWithoutCount(error) {
  const step = stepOf(currentCall());
  if (step !== null && step >= 0) return controls.reset(step, Infinity);
  if (currentCall() === stepped) showError(error);
  forgetSteps();
}

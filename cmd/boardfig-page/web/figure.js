// Turns the page's call into what is in the preview.

import { byId } from "../../../assets/web/dom.js";
import { fitBoard } from "./board.js";
import { showTileColors } from "./colors.js";
import { showCommands } from "./commands.js";
import { viewer } from "./engine.js";
import { markInvalid, showSize } from "./fields.js";
import { isGallery, needsStep, printsText, stillOf, unsolvable } from "./outputs.js";
import { clickedFlag } from "./position.js";
import { markStale, showNotes, showPicture, showError, showText } from "./preview.js";
import { currentCall, goTo, wasTyped } from "./state.js";
import {
  apartFromStep,
  askForCountedStep,
  controls,
  countStepsIfDue,
  expectSteps,
  forgetSteps,
  keepWithinSteps,
} from "./steps.js";
import { withStyle } from "./style.js";
import { isTiling } from "./tiling.js";
import { say } from "./words.js";

/** @typedef {import("./call.js").Call} Call */
/** @typedef {import("./messages.js").Reply} Reply */

export const NO_SOLUTION = 1; // the exit code
/** The --limit that the page sets when “All solutions” has too many for one picture. */
const FIRST_SOLUTIONS = "24";

/**
 * The call whose figure is in the preview, and what it has in common with its other steps.
 * @type {{ call: Call | null, steps: string }}
 */
let inPreview = { call: null, steps: "" };

export function callInPreview() {
  return inPreview.call;
}

/** Reports whether the preview shows the current call, or another of its steps. */
export function showsCurrentSteps() {
  return inPreview.steps === apartFromStep(currentCall());
}

/** @param {Call} call */
function putInPreview(call) {
  inPreview = { call, steps: apartFromStep(call) };
  markStale(false);
}

/**
 * Returns how many milliseconds a step is shown while playing, which is the same as in a GIF.
 * @param {Call} call
 * @param {Reply} reply
 */
function delayOf(call, { picture }) {
  const [, amount, unit] = /^([\d.]+)(ms|s)$/.exec(call.get("delay")) ?? [];
  if (amount) return Number(amount) * (unit === "s" ? 1000 : 1);
  return picture && (call.has("narrate") || call.command === "lesson") ? picture.timeToRead : 500;
}

/**
 * Empties the preview.
 * @param {Call} call
 */
export function clearFigure(call) {
  putInPreview(currentCall());
  showText("");
  showNotes([]);
  fitBoard(null, call);
  forgetSteps();
  document.body.classList.add("no-picture");
  document.body.classList.remove("has-steps");
}

/**
 * Asks for a call's figure. A problem with no solution is drawn unsolved, with the reason as a note.
 * @param {Call} call
 */
async function figureOf(call) {
  /** @type {() => Promise<Reply | null>} */
  const ask = () =>
    call.has("help") || (printsText(call) && !call.has("count"))
      ? viewer.ask("run", stillOf(call))
      : viewer.ask("show", stillOf(call).with("format", printsText(call) ? "" : "svg"));
  unsolvable.delete(call);
  const reply = await ask();
  if (reply?.code !== NO_SOLUTION || !(isTiling(call) || call.command === "queens")) return reply;
  if (call !== currentCall()) return null;
  unsolvable.set(call, reply.proof);
  showCommands(call, call);
  const problem = await ask();
  const replacesFill = reply.proof && withStyle(call).has("fill");
  const notes = [reply.error, ...(replacesFill ? [say("proof drawn")] : reply.notes)];
  // A search for queens that fails still has its steps.
  return problem && { ...problem, notes, hasSteps: call.command === "queens", solved: false };
}

/**
 * Draws a call. If that fails or is stopped, the preview stays as it is.
 * @param {Call} call
 * @param {boolean} judged whether a verdict is shown above the figure, which makes the notes redundant
 */
export async function drawFigure(call, judged = false) {
  const asked = currentCall();
  const steps = apartFromStep(asked);
  const isCurrent = () => asked === currentCall();
  // While the user steps quickly, an earlier step is better than none. Answers are left out, since one call
  // stands for the picture of any file in a class.
  const isWanted = () => isCurrent() || (asked.args.length < 2 && steps === apartFromStep(currentCall()));
  if (clickedFlag(inPreview.call ?? asked) !== clickedFlag(asked)) fitBoard(null, call);
  expectSteps(call);

  const reply = await (askForCountedStep(call) ?? figureOf(call));
  // If the user has stopped a step, the controls go back to the step that is on the screen.
  if (!reply && isCurrent() && showsCurrentSteps() && inPreview.call && inPreview.call !== asked) {
    return goTo(inPreview.call, true);
  }
  if (!reply || !isWanted()) return;
  if (reply.flag === "--limit" && !call.has("limit") && isCurrent() && !wasTyped()) {
    return goTo(call.with("limit", FIRST_SOLUTIONS), true);
  }
  if (reply.error && !reply.canSave) {
    if (isCurrent() && !wasTyped()) await keepWithinSteps();
    if (isCurrent()) showFailure(reply);
    return;
  }
  if (!reply.picture) showText(reply.text, reply.counted);
  else if (!(await showPicture(reply.picture, reply.data, isWanted))) return;
  putInPreview(asked);
  fitBoard(reply.picture, call);
  if (!isCurrent()) return;
  updateAroundFigure(call, reply, judged);
  if (reply.hasSteps) await countStepsIfDue();
  else forgetSteps();
}

/** @param {Reply} reply */
function showFailure(reply) {
  markInvalid(reply.flag);
  showError(reply.error, reply.needsFont);
  forgetSteps();
}

/**
 * Updates everything around a new figure: the buttons, the controls and the messages.
 * @param {Call} call
 * @param {Reply} reply
 * @param {boolean} judged
 */
function updateAroundFigure(call, reply, judged) {
  const preview = byId("preview", HTMLElement);
  const styled = withStyle(call);
  const replays = call.command === "check" && reply.picture !== null && !call.has("compare");
  document.body.classList.toggle("no-picture", reply.picture === null && !reply.canSave);
  document.body.classList.toggle(
    "has-steps",
    reply.hasSteps || replays || (call.has("sheet") && !unsolvable.has(call)),
  );
  preview.classList.toggle("dark", styled.get("theme") === "dark");
  preview.classList.toggle("tiling", clickedFlag(call) === "tile");
  preview.classList.toggle("with-panels", stillOf(call).has("beside") && Boolean(reply.picture?.board));
  byId("show-gallery", HTMLElement).hidden = !call.has("step") || needsStep(call) || !isGallery(call.without("step"));
  controls.delay = delayOf(call, reply);
  markInvalid(reply.flag);
  showSize(reply.size);
  showTileColors(reply.tileColors ?? []);
  const isLimited = isGallery(call) && call.has("limit") && !unsolvable.has(call);
  const notes = isLimited ? [say("limited", call.get("limit")), ...reply.notes] : reply.notes;
  if (reply.error) showError(reply.error);
  else if (reply.solved) showNotes([say("solved")], "good");
  else showNotes(judged ? [] : notes, clickedFlag(call) === "tile" && !styled.has("no-text") ? "unseen" : "");
}

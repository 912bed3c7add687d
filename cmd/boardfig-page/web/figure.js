// Turns the page's call into what is in the preview, and keeps the step controls up to date.

import { Controls } from "../../../assets/web/controls.js";
import { byId } from "../../../assets/web/dom.js";
import { fitBoard } from "./board.js";
import { showCommands } from "./commands.js";
import { viewer } from "./engine.js";
import { markInvalid, showSide } from "./fields.js";
import { filesVersion } from "./files.js";
import { atSomeStep, printsText, stillOf, unsolvable } from "./outputs.js";
import { clickedFlag } from "./position.js";
import { markStale, showNotes, showPicture, showError, showText } from "./preview.js";
import { currentCall, goTo } from "./state.js";
import { controlWords, say } from "./words.js";

/** @typedef {import("./call.js").Call} Call */
/** @typedef {import("./messages.js").Reply} Reply */

export const NO_SOLUTION = 1; // the exit code

/** Identifies the trace whose steps the controls move through, and gives its last step. */
let counted = { key: "", last: 0 };
/**
 * The call whose figure is in the preview.
 * @type {Call | null}
 */
let inPreview = null;
let latestDrawing = 0;
/**
 * The last call that the step controls made.
 * @type {Call | null}
 */
let stepped = null;

export const controls = new Controls(byId("controls", HTMLElement), controlWords(), (index) => {
  stepped = atSomeStep(currentCall().with("step", index < counted.last ? String(index) : ""));
  return goTo(stepped, true);
});

export function callInPreview() {
  return inPreview;
}

/** @param {Call} call */
function putInPreview(call) {
  inPreview = call;
  if (call === currentCall()) markStale(false);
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
 * @param {Call} call
 * @param {number} last
 */
function stepOf(call, last) {
  return /^\d+$/.test(call.get("step")) ? Number(call.get("step")) : last;
}

export function forgetSteps() {
  counted = { key: "", last: 0 };
  controls.reset(0, 0);
}

/**
 * Empties the preview, and discards any drawing that is in progress.
 * @param {Call} call
 */
export function clearFigure(call) {
  latestDrawing++;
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
  const posesProblem = call.command === "tromino" || call.command === "queens";
  if (reply?.code !== NO_SOLUTION || !posesProblem || call !== currentCall()) return reply;
  unsolvable.add(call);
  showCommands(call, call);
  const problem = await ask();
  // A search that fails still has its steps.
  return problem && { ...problem, notes: [reply.error], hasSteps: call.command === "queens", solved: false };
}

/**
 * Draws a call. If that fails or is stopped, the preview stays as it is.
 * @param {Call} call
 * @param {boolean} judged whether a verdict is shown above the figure, which makes the notes redundant
 */
export async function drawFigure(call, judged = false) {
  const turn = ++latestDrawing;
  const asked = currentCall();
  const fromControls = asked === stepped;
  const firstStep = stillOf(call.without("step")).with("format", "svg").with("step", "0");
  const key = `${filesVersion()} ${firstStep}`;
  const known = key === counted.key;
  const step = stepOf(call, counted.last);
  if (inPreview?.command !== asked.command) fitBoard(null, call);
  if (!fromControls) controls.reset(step, counted.key ? counted.last + 1 : 0);

  const browsing = known && fromControls && call.has("step");
  const reply = await (browsing ? viewer.ask("step", firstStep, { step }) : figureOf(call));
  // While the slider is dragged, an older step is better than none.
  if (!reply || (asked !== currentCall() && !(browsing && currentCall() === stepped))) return;
  markInvalid(reply.flag);
  if (reply.error && !reply.canSave) return showError(reply.error, reply.needsFont);
  if (!reply.picture) showText(reply.text, reply.counted);
  else if (!(await showPicture(reply.picture, reply.data))) return;
  putInPreview(asked);
  if (asked !== currentCall()) return;
  updateAroundFigure(call, reply, judged);
  if (!known) await countSteps(call, firstStep, key, reply.hasSteps, turn);
}

/**
 * Updates everything around a new figure: the buttons, the clickable layer and the messages.
 * @param {Call} call
 * @param {Reply} reply
 * @param {boolean} judged
 */
function updateAroundFigure(call, reply, judged) {
  const preview = byId("preview", HTMLElement);
  const replays = call.command === "check" && reply.picture !== null && !call.has("compare");
  document.body.classList.toggle("no-picture", reply.picture === null && !reply.canSave);
  document.body.classList.toggle(
    "has-steps",
    reply.hasSteps || replays || (call.has("sheet") && !unsolvable.has(call)),
  );
  preview.classList.toggle("dark", call.get("theme") === "dark");
  preview.classList.toggle("tiling", clickedFlag(call) === "tile");
  preview.classList.toggle("with-panels", stillOf(call).has("beside") && Boolean(reply.picture?.board));
  controls.delay = delayOf(call, reply);
  fitBoard(reply.picture, call);
  showSide(reply.side);
  if (reply.error) showError(reply.error);
  else if (reply.solved) showNotes([say("solved")], "good");
  else showNotes(judged ? [] : reply.notes, clickedFlag(call) === "tile" && !call.has("no-text") ? "unseen" : "");
}

/**
 * Counts the steps for the slider. This is done after the figure is shown, since counting the steps of
 * a search can take much longer than solving it.
 * @param {Call} call
 * @param {Call} firstStep
 * @param {string} key
 * @param {boolean} hasSteps
 * @param {number} turn
 */
async function countSteps(call, firstStep, key, hasSteps, turn) {
  const slow = setTimeout(() => turn === latestDrawing && forgetSteps(), 250);
  const reply = hasSteps ? await viewer.ask("count", firstStep) : null;
  if (turn !== latestDrawing) return;
  clearTimeout(slow);
  if (!reply?.hasSteps) return forgetSteps();
  counted = { key, last: reply.lastStep };
  controls.reset(stepOf(call, counted.last), counted.last + 1);
}

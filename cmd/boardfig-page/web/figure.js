// Turns the page's call into what is on the stage, and keeps the controls in step with it.

import { Controls } from "../../../assets/web/controls.js";
import { byId } from "../../../assets/web/dom.js";
import { fitBoard } from "./board.js";
import { showCommands } from "./commands.js";
import { viewer } from "./engine.js";
import { blame, showSide } from "./fields.js";
import { filesVersion } from "./files.js";
import { atSomeStep, printsText, stillOf, unsolvable } from "./outputs.js";
import { clickedFlag } from "./position.js";
import { markStale, showNotes, showPicture, showRefusal, showText } from "./stage.js";
import { currentCall, goTo } from "./state.js";
import { controlWords, say } from "./words.js";

/** @typedef {import("./call.js").Call} Call */
/** @typedef {import("./messages.js").Reply} Reply */

export const NO_SOLUTION = 1; // the exit code

/** The run that the controls move through, and its last step. */
let counted = { key: "", last: 0 };
/**
 * The call whose figure is on the stage.
 * @type {Call | null}
 */
let onStage = null;
let latestDrawing = 0;
/**
 * The last call that the controls made.
 * @type {Call | null}
 */
let stepped = null;

export const controls = new Controls(byId("controls", HTMLElement), controlWords(), (index) => {
  stepped = atSomeStep(currentCall().with("step", index < counted.last ? String(index) : ""));
  return goTo(stepped, true);
});

export function callOnStage() {
  return onStage;
}

/** @param {Call} call */
function putOnStage(call) {
  onStage = call;
  if (call === currentCall()) markStale(false);
}

/**
 * Returns the milliseconds that a step stays while playing, which are those of a GIF.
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
 * Empties the stage, and drops any drawing under way.
 * @param {Call} call
 */
export function clearFigure(call) {
  latestDrawing++;
  putOnStage(currentCall());
  showText("");
  showNotes([]);
  fitBoard(null, call);
  forgetSteps();
  document.body.classList.add("no-picture");
  document.body.classList.remove("has-run");
}

/**
 * Asks for a call's figure. A problem with no solution is drawn as it stands, with the reason as a note.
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
  return problem && { ...problem, notes: [reply.refusal], hasSteps: call.command === "queens", solved: false };
}

/**
 * Draws a call. If it is refused or stopped, the stage stays as it is.
 * @param {Call} call
 * @param {boolean} judged that a verdict stands over the figure, and has said all that there is to note
 */
export async function drawFigure(call, judged = false) {
  const turn = ++latestDrawing;
  const asked = currentCall();
  const fromControls = asked === stepped;
  const run = stillOf(call.without("step")).with("format", "svg").with("step", "0");
  const key = `${filesVersion()} ${run}`;
  const known = key === counted.key;
  const step = stepOf(call, counted.last);
  if (onStage?.command !== asked.command) fitBoard(null, call);
  if (!fromControls) controls.reset(step, counted.key ? counted.last + 1 : 0);

  const browsing = known && fromControls && call.has("step");
  const reply = await (browsing ? viewer.ask("step", run, { step }) : figureOf(call));
  // While the slider is dragged, an older step is better than none.
  if (!reply || (asked !== currentCall() && !(browsing && currentCall() === stepped))) return;
  blame(reply.flag);
  if (reply.refusal && !reply.canSave) return showRefusal(reply.refusal, reply.needsFont);
  if (!reply.picture) showText(reply.text, reply.counted);
  else if (!(await showPicture(reply.picture, reply.data))) return;
  putOnStage(asked);
  if (asked !== currentCall()) return;
  surround(call, reply, judged);
  if (!known) await countSteps(call, run, key, reply.hasSteps, turn);
}

/**
 * Sets all that stands round a figure.
 * @param {Call} call
 * @param {Reply} reply
 * @param {boolean} judged
 */
function surround(call, reply, judged) {
  const stage = byId("stage", HTMLElement);
  const replays = call.command === "check" && reply.picture !== null && !call.has("compare");
  document.body.classList.toggle("no-picture", reply.picture === null && !reply.canSave);
  document.body.classList.toggle("has-run", reply.hasSteps || replays || (call.has("sheet") && !unsolvable.has(call)));
  stage.classList.toggle("dark", call.get("theme") === "dark");
  stage.classList.toggle("tiling", clickedFlag(call) === "tile");
  stage.classList.toggle("with-panels", stillOf(call).has("beside") && Boolean(reply.picture?.board));
  controls.delay = delayOf(call, reply);
  fitBoard(reply.picture, call);
  showSide(reply.side);
  if (reply.refusal) showRefusal(reply.refusal);
  else if (reply.solved) showNotes([say("solved")], "good");
  else showNotes(judged ? [] : reply.notes, clickedFlag(call) === "tile" && !call.has("no-text") ? "unseen" : "");
}

/**
 * Counting comes after the figure, since a search may be much longer to show than to do.
 * @param {Call} call
 * @param {Call} run
 * @param {string} key
 * @param {boolean} hasSteps
 * @param {number} turn
 */
async function countSteps(call, run, key, hasSteps, turn) {
  const slow = setTimeout(() => turn === latestDrawing && forgetSteps(), 250);
  const reply = hasSteps ? await viewer.ask("count", run) : null;
  if (turn !== latestDrawing) return;
  clearTimeout(slow);
  if (!reply?.hasSteps) return forgetSteps();
  counted = { key, last: reply.lastStep };
  controls.reset(stepOf(call, counted.last), counted.last + 1);
}

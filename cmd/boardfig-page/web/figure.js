// Turns the page's call into what is on the stage, and keeps the controls in step with it.

import { Controls } from "../../../assets/web/controls.js";
import { byId } from "../../../assets/web/dom.js";
import { fitBoard } from "./board.js";
import { viewer } from "./engine.js";
import { filesVersion } from "./files.js";
import { blame } from "./form.js";
import { atSomeStep, printsText, stillOf } from "./outputs.js";
import { clickedFlag } from "./position.js";
import { showNotes, showPicture, showRefusal, showText } from "./stage.js";
import { currentCall, goTo } from "./state.js";
import { controlWords, say } from "./words.js";

/** @typedef {import("./call.js").Call} Call */
/** @typedef {import("./messages.js").Reply} Reply */

/** The run that the controls move through, and its last step. */
let counted = { key: "", last: 0 };
/** @type {Call | null} */
let lastGood = null;
let refused = false;
let latestDrawing = 0;
/**
 * The last call that the controls made.
 * @type {Call | null}
 */
let stepped = null;

export const controls = new Controls(byId("controls", HTMLElement), controlWords(), (index) => {
  stepped = atSomeStep(standingCall().with("step", index < counted.last ? String(index) : ""));
  return goTo(stepped, true);
});

/** Returns the call that a click or a step builds on: the one asked for, unless that was refused. */
export function standingCall() {
  return refused && lastGood?.command === currentCall().command ? lastGood : currentCall();
}

/** @param {Call} call */
function delayOf(call) {
  const [, amount, unit] = /^([\d.]+)(ms|s)$/.exec(call.get("delay")) ?? [];
  if (amount) return Number(amount) * (unit === "s" ? 1000 : 1);
  return call.has("narrate") || call.command === "lesson" ? 1500 : 500;
}

/**
 * @param {Call} call
 * @param {number} last
 */
function stepOf(call, last) {
  return /^\d+$/.test(call.get("step")) ? Number(call.get("step")) : last;
}

function forgetSteps() {
  counted = { key: "", last: 0 };
  controls.reset(0, 0);
}

/**
 * Empties the stage, and drops any drawing under way.
 * @param {Call} call
 */
export function clearFigure(call) {
  latestDrawing++;
  lastGood = null;
  showText("");
  showNotes([]);
  fitBoard(null, call);
  forgetSteps();
  document.body.classList.add("no-picture");
  document.body.classList.remove("has-run");
}

/**
 * Draws a call. A refusal leaves the last good figure where it is.
 * @param {Call} call
 * @param {boolean} judged that a verdict stands over the figure, and has said all that there is to note
 */
export async function drawFigure(call, judged = false) {
  const turn = ++latestDrawing;
  const asked = currentCall();
  const fromControls = asked === stepped;
  const still = stillOf(call).with("format", printsText(call) ? "" : "svg");
  const run = still.without("step").with("step", "0");
  const key = `${filesVersion()} ${run}`;
  const known = key === counted.key;
  const step = stepOf(call, counted.last);
  if (lastGood?.command !== asked.command) fitBoard(null, call);
  controls.delay = delayOf(call);
  if (!fromControls) controls.reset(step, counted.key ? counted.last + 1 : 0);

  const browsing = known && fromControls && call.has("step");
  const reply = await (browsing
    ? viewer.ask("step", run, { step })
    : viewer.ask(printsText(call) ? "run" : "show", still));
  // While the slider is dragged, an older step is better than none.
  const wanted = () => turn === latestDrawing || (browsing && currentCall() === stepped);
  if (!reply || !wanted()) return;
  refused = reply.refusal !== "";
  blame(reply.flag);
  if (refused) {
    controls.reset(stepOf(lastGood ?? call, counted.last), counted.key ? counted.last + 1 : 0);
    return showRefusal(reply.refusal, reply.needsFont);
  }
  if (!reply.picture) showText(reply.text);
  else if (!(await showPicture(reply.picture, reply.data))) return;
  lastGood = asked;
  surround(call, reply, judged);
  if (!known && turn === latestDrawing) await countSteps(call, run, key, reply.hasSteps);
}

/**
 * Sets all that stands round a figure.
 * @param {Call} call
 * @param {Reply} reply
 * @param {boolean} judged
 */
function surround(call, reply, judged) {
  const laysTiles = clickedFlag(call) === "tile";
  document.body.classList.toggle("no-picture", reply.picture === null);
  document.body.classList.toggle("has-run", reply.hasSteps || call.has("sheet"));
  byId("stage", HTMLElement).classList.toggle("dark", call.get("theme") === "dark");
  byId("stage", HTMLElement).classList.toggle("tiling", laysTiles);
  fitBoard(reply.picture, call);
  if (reply.solved) showNotes([say("solved")], "good");
  else showNotes(judged ? [] : reply.notes, laysTiles && !call.has("no-text") ? "unseen" : "");
}

/**
 * Counting comes after the figure, since a search may be much longer to show than to do.
 * @param {Call} call
 * @param {Call} run
 * @param {string} key
 * @param {boolean} hasSteps
 */
async function countSteps(call, run, key, hasSteps) {
  const turn = latestDrawing;
  const slow = setTimeout(() => turn === latestDrawing && forgetSteps(), 250);
  const reply = hasSteps ? await viewer.ask("count", run) : null;
  if (turn !== latestDrawing) return;
  clearTimeout(slow);
  if (!reply?.hasSteps) return forgetSteps();
  counted = { key, last: reply.lastStep };
  controls.reset(stepOf(call, counted.last), counted.last + 1);
}

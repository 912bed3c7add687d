// Derives the call for each kind of output from the page's call. The command rejects a flag that applies
// to none of its outputs, so each derived call keeps only the flags that its output uses.

import { isTiling } from "./tiling.js";

/** @typedef {import("./call.js").Call} Call */

/** @type {Record<string, string | undefined>} */
const STEMS = { tromino: "board", tile: "board", queens: "queens", draw: "mine", check: "mine", cost: "cost" };
const TIMING = ["delay", "hold", "loop", "smooth"];
const SELECTION = ["steps", "max-frames"];
const SINGLE_OUTPUT_FLAGS = ["pages", "explain", "fps"];
const SOLUTION_FLAGS = ["solution", "by", "narrate", "plain", "beside", "code", "tree", "nodes", "depth", "columns"];

/**
 * The calls that have turned out to have no solution, each with the colouring that proves it, or "".
 * @type {WeakMap<Call, string>}
 */
export const unsolvable = new WeakMap();

/**
 * Reports whether a call shows all its solutions side by side, which is none of its steps.
 * @param {Call} call
 */
export function isGallery(call) {
  return call.command !== "check" && call.has("all") && !call.has("step", "tree", "sheet");
}

/**
 * Reports whether a call has flags that apply only to a step, and not to the finished figure.
 * @param {Call} call
 */
export function needsStep(call) {
  if (call.has("sheet", "count", "empty")) return false;
  return call.has("narrate", "beside", "plain") || (call.has("by") && !call.has("tree"));
}

/**
 * Returns the call with --step as its last flag, if it has or needs a step. If nothing changes, it is the same object.
 * @param {Call} call
 */
export function atSomeStep(call) {
  const step = call.get("step") || (needsStep(call) ? "last" : "");
  return !step || call.flags.at(-1)?.[0] === "step" ? call : call.without("step").with("step", step);
}

/**
 * Returns the call with the flags that it implies, so that the controls can show them.
 * @param {Call} call
 */
export function spelledOut(call) {
  const solves = call.command === "queens" || isTiling(call);
  const listsAll = solves && call.has("limit") && !call.has("all", "count", "solution", "empty");
  return atSomeStep(listsAll ? call.with("all", true) : call);
}

/**
 * Reports whether a call gives text and no picture, as a count or help does.
 * @param {Call} call
 */
export function printsText(call) {
  const draws = call.command === "lesson" ? call.args.length > 0 : Object.hasOwn(STEMS, call.command);
  return !draws || call.has("count", "help");
}

/**
 * Returns the call for the still picture. For a problem with no solution, that shows the unsolved problem,
 * in the colours of any proof.
 * @param {Call} call
 */
export function stillOf(call) {
  const still = call.without(...animationFlags(call), ...SINGLE_OUTPUT_FLAGS);
  if (!unsolvable.has(call)) return still;
  const problem = still.without(...SOLUTION_FLAGS, ...SELECTION, "all", "unique", "limit", "step", "sheet");
  const proof = unsolvable.get(call);
  if (!proof) return problem.with("empty", true);
  // The other proofs call their colours by number, and the legend says which is which.
  const colored = problem.with("empty", true).with("fill", proof);
  return proof === "chequer" ? colored : colored.with("show", "legend");
}

/**
 * Returns the names of the flags that change only the outputs with all the steps.
 * @param {Call} call
 */
export function animationFlags(call) {
  return [...TIMING, "fps", ...(call.has("sheet") ? [] : SELECTION)];
}

/**
 * Returns the call for an output that has all the steps.
 * @param {Call} call
 * @param {...string} kept the timing flags that this output uses
 */
function allStepsOf(call, ...kept) {
  const unused = [...TIMING, ...SINGLE_OUTPUT_FLAGS].filter((name) => !kept.includes(name));
  const whole = (call.command === "check" ? call.withCommand("draw").without("all") : call).without(
    "step",
    "sheet",
    ...unused,
  );
  return call.has("sheet") && call.command !== "lesson" ? whole.without("columns") : whole;
}

/**
 * Returns the call that only judges answers.
 * @param {Call} call
 */
export function verdictsOf(call) {
  return call
    .without(...SOLUTION_FLAGS, ...SELECTION, ...TIMING, ...SINGLE_OUTPUT_FLAGS, "unfinished", "step", "sheet")
    .withCommand("check");
}

/** @typedef {{ call: Call, name: string, zip?: boolean }} Output */

/**
 * Returns the call that writes a kind of output, and the name of the file to download.
 * @param {string} kind
 * @param {Call} picture the call for the picture on the screen
 * @param {Call} whole the same call with all its files, if it checks a whole class
 * @returns {Output}
 */
export function outputOf(kind, picture, whole = picture) {
  const stem = STEMS[picture.command] ?? picture.args[0];
  /** @type {(call: Call, name: string) => Output} */
  const file = (call, name) => ({ call: call.with("output", name), name });
  /** @type {(call: Call, patterns: string[], name: string) => Output} */
  const archive = (call, patterns, name) => ({ call: call.with("output", ...patterns), name, zip: true });
  switch (kind) {
    case "gif":
      return file(allStepsOf(picture, ...TIMING), `${stem}.gif`);
    case "animated":
      return file(allStepsOf(picture, ...TIMING).with("animate", true), `${stem}-steps.svg`);
    case "player":
      return file(allStepsOf(picture, "delay"), `${stem}.html`);
    case "slides":
      return file(allStepsOf(picture).with("pages", true), `${stem}-steps.pdf`);
    case "frames":
      return archive(
        picture.has("fps") ? allStepsOf(picture, "fps", "delay", "hold", "smooth") : allStepsOf(picture),
        [`${stem}-{step}.png`],
        `${stem}-steps.zip`,
      );
    case "table":
      return file(verdictsOf(whole).without("compare"), "marks.csv");
    case "feedback":
      return archive(verdictsOf(whole), ["marks.csv", "feedback/{name}.txt", "feedback/{name}.png"], "feedback.zip");
    default:
      return file(stillOf(picture), `${stem}.${kind}`);
  }
}

// The command refuses a flag that suits none of its outputs, so each output gets its own call.

/** @typedef {import("./call.js").Call} Call */

/** @type {Record<string, string | undefined>} */
const STEMS = { tromino: "board", queens: "queens", draw: "mine", check: "mine", cost: "cost" };
const TIMING = ["delay", "hold", "loop", "smooth"];
const SELECTION = ["steps", "max-frames"];
const OF_ONE_OUTPUT = ["pages", "explain", "fps"];
const OF_SOLVING = ["solution", "by", "narrate", "plain", "beside", "code", "tree", "nodes", "depth", "columns"];

/**
 * The calls that have turned out to have no solution.
 * @type {WeakSet<Call>}
 */
export const unsolvable = new WeakSet();

/**
 * Reports whether a call has flags that mean nothing to the plain figure.
 * @param {Call} call
 */
export function needsStep(call) {
  if (call.has("sheet", "count", "empty")) return false;
  return call.has("narrate", "beside", "plain") || (call.has("by") && !call.has("tree"));
}

/**
 * Returns the call with a step if it must show one, as its last flag. One that is so already is returned itself.
 * @param {Call} call
 */
export function atSomeStep(call) {
  const step = call.get("step") || (needsStep(call) ? "last" : "");
  return !step || call.flags.at(-1)?.[0] === "step" ? call : call.without("step").with("step", step);
}

/**
 * Returns the call with all that it implies, so that the controls can show that.
 * @param {Call} call
 */
export function spelledOut(call) {
  const listsAll = call.command === "queens" && call.has("limit") && !call.has("all", "count", "solution", "empty");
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
 * Returns the call of the picture alone. That of a problem with no solution is the problem itself.
 * @param {Call} call
 */
export function stillOf(call) {
  const still = call.without(...settingsOfRun(call), ...OF_ONE_OUTPUT);
  if (!unsolvable.has(call)) return still;
  return still.without(...OF_SOLVING, ...SELECTION, "all", "unique", "limit", "step", "sheet").with("empty", true);
}

/**
 * Returns the names of the flags that change only the outputs with all the steps.
 * @param {Call} call
 */
export function settingsOfRun(call) {
  return [...TIMING, "fps", ...(call.has("sheet") ? [] : SELECTION)];
}

/**
 * Returns the call for an output that has all the steps.
 * @param {Call} call
 * @param {...string} kept those flags of timing that it heeds
 */
function runOf(call, ...kept) {
  const unheeded = [...TIMING, ...OF_ONE_OUTPUT].filter((name) => !kept.includes(name));
  const whole = (call.command === "check" ? call.withCommand("draw").without("all") : call).without(
    "step",
    "sheet",
    ...unheeded,
  );
  return call.has("sheet") && call.command !== "lesson" ? whole.without("columns") : whole;
}

/**
 * Returns the call that only judges answers.
 * @param {Call} call
 */
export function verdictsOf(call) {
  return call
    .without(...OF_SOLVING, ...SELECTION, ...TIMING, ...OF_ONE_OUTPUT, "unfinished", "step", "sheet")
    .withCommand("check");
}

/** @typedef {{ call: Call, name: string, zip?: boolean }} Output */

/**
 * Returns the call that writes a kind of output, and the name to save that by.
 * @param {string} kind
 * @param {Call} picture the call of what is on the screen
 * @param {Call} whole the same, with all of a class's files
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
      return file(runOf(picture, ...TIMING), `${stem}.gif`);
    case "animated":
      return file(runOf(picture, ...TIMING).with("animate", true), `${stem}-steps.svg`);
    case "player":
      return file(runOf(picture, "delay"), `${stem}.html`);
    case "slides":
      return file(runOf(picture).with("pages", true), `${stem}-steps.pdf`);
    case "frames":
      return archive(
        picture.has("fps") ? runOf(picture, "fps", "delay", "hold", "smooth") : runOf(picture),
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

// What the page must know of a tiling problem, in order to offer the controls that suit it.

import { Call } from "./call.js";

/**
 * A problem to start with for each entry of the menu of pieces. Any other pieces get that of dominoes.
 * @type {Record<string, string | undefined>}
 */
const EXAMPLES = {
  "": "8 --hole 3,3",
  "l-tromino": "8 --hole 3,3",
  "straight-tromino": "8 --hole 3,3",
  pentominoes: "6x10 --once",
  domino: "8",
  tetrominoes: "8",
};

/** @param {Call} call */
export function isTiling({ command }) {
  return command === "tromino" || command === "tile";
}

/**
 * Returns the rows and columns that a size such as "8" or "6x10" gives, or an empty list.
 * @param {string} size
 */
export function sidesOf(size) {
  const [rows, cols = rows] = size.normalize("NFKC").match(/\d+/g)?.map(Number) ?? [];
  return rows === undefined ? [] : [rows, cols];
}

/**
 * Reports whether a call is the textbook's problem: a rectangle, L-trominoes and one hole at most.
 * A call that names its pieces is not, so that a click adds a hole instead of moving it.
 * @param {Call} call
 */
export function isTextbook(call) {
  return isTiling(call) && !call.has("pieces", "board") && call.all("hole").length < 2;
}

/**
 * Reports whether a call's steps are those of divide and conquer.
 * @param {Call} call
 */
export function isRecursive(call) {
  const [rows = 1, cols = 1] = sidesOf(call.args[0] ?? ""); // without a size, the call has -k
  const hasQuadrants = rows === cols && Number.isInteger(Math.log2(rows));
  return isTextbook(call) && hasQuadrants && !call.has("tile", "all", "solution");
}

/** @param {string} pieces */
function exampleFor(pieces) {
  return Call.parse(`tile ${EXAMPLES[pieces] ?? EXAMPLES.domino}`);
}

/**
 * Returns a tiling's call with other pieces. A board that the user has not changed is replaced by one that
 * those pieces can cover.
 * @param {Call} call
 * @param {string} pieces "" for the textbook's problem
 */
export function withPieces(call, pieces) {
  /** @type {(of: Call) => string} */
  const boardOf = (of) => JSON.stringify([of.args, of.all("hole"), of.all("board")]);
  const [old, example] = [call.get("pieces"), exampleFor(pieces)];
  const once = pieces in EXAMPLES || old in EXAMPLES ? example.has("once") : call.has("once");
  const next = call
    .withCommand(pieces ? "tile" : "tromino")
    .with("pieces", pieces)
    .with("once", once || "")
    .without("tile", "seed");
  if (boardOf(call) === boardOf(exampleFor(old)))
    return next.withArgs(example.args).with("hole", ...example.all("hole"));
  const holes = call.all("hole").filter((hole) => hole !== "random" && hole !== "none");
  return next.with("hole", ...(pieces || call.has("board") ? holes : holes.slice(0, 1)));
}

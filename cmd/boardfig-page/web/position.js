// Edits the squares and the board's size in a call, as after a click. The engine validates the result.

import { isTextbook, isTiling, sidesOf } from "./tiling.js";

/** @typedef {import("./call.js").Call} Call */
/** @typedef {{ row: number, col: number }} Square counts from 0 */

/** How many squares each flag's value begins with. The rest may be text that only resembles a square. */
const SQUARES_IN = { hole: 1, block: 1, place: 1, tile: 1, mark: 1, label: 1, arrow: 2, shade: 2, brace: 2 };

/** @param {Call} call */
export function baseOf(call) {
  return call.get("base") === "0" ? 0 : 1;
}

/**
 * Returns the square that a flag's value begins with, or null.
 * @param {string} value
 * @param {Call} call
 * @param {number} rows
 * @returns {Square | null}
 */
function squareIn(value, call, rows) {
  const plain = value.normalize("NFKC").toLowerCase();
  const chess = /^([a-z])(\d+)/.exec(plain);
  if (chess) return { row: rows - Number(chess[2]), col: chess[1].charCodeAt(0) - "a".charCodeAt(0) };
  const pair = /^\W*(\d+)[, ]+(\d+)/.exec(plain);
  return pair && { row: Number(pair[1]) - baseOf(call), col: Number(pair[2]) - baseOf(call) };
}

/**
 * Returns the squares of a tile. Shapes 1 to 4 lack the top left, top right, bottom left and bottom right.
 * @param {Square} corner
 * @param {number} shape
 */
export function squaresOfTile({ row, col }, shape) {
  return [
    { row, col },
    { row, col: shape % 2 ? col - 1 : col + 1 },
    { row: shape > 2 ? row + 1 : row - 1, col },
  ];
}

/**
 * Returns the flag that a click changes, or "" if it does nothing.
 * @param {Call} call
 */
export function clickedFlag(call) {
  if (isTiling(call)) return isTextbook(call) && call.has("empty") ? "tile" : "hole";
  if (call.command === "queens") return call.has("empty") ? "place" : "block";
  return call.command === "lesson" && call.args[0] === "attacks" ? "place" : "";
}

/**
 * Returns the index of the piece or the block that a click would take away, or -1.
 * @param {Call} call
 * @param {Square} square
 * @param {number} rows
 */
export function indexAt(call, square, rows) {
  const flag = clickedFlag(call);
  return call.all(flag).findLastIndex((value) => {
    const first = squareIn(value, call, rows);
    const squares = first && flag === "tile" ? squaresOfTile(first, Number(value.at(-1))) : [first];
    return squares.some((own) => own?.row === square.row && own.col === square.col);
  });
}

/**
 * Reports whether one square is left over when a board's squares are taken three at a time.
 * @param {Call} call
 */
function needsHole(call) {
  const [rows = 1, cols = 1] = sidesOf(call.args[0] ?? ""); // -k always does
  return (rows * cols) % 3 === 1;
}

/**
 * Returns the call after a click on a square, which moves the textbook's hole, or adds or removes a piece,
 * a block or any other hole.
 * @param {Call} call
 * @param {Square} square
 * @param {number} rows
 * @param {{ shape: number, color: string }} piece the piece that the user has selected
 */
export function afterClick(call, square, rows, piece) {
  const flag = clickedFlag(call);
  const name = `${square.row + baseOf(call)},${square.col + baseOf(call)}`;
  if (flag === "hole" && isTextbook(call))
    return call.with("hole", indexAt(call, square, rows) < 0 || needsHole(call) ? name : "").without("seed");
  if (call.command === "lesson") return call.with("place", name);
  const values = call.all(flag).filter((value) => value !== "none");
  const taken = indexAt(call.with(flag, ...values), square, rows);
  if (taken >= 0) values.splice(taken, 1);
  else if (flag === "tile") values.push(`${name},${piece.shape}`);
  else values.push(flag === "place" && call.has("double") ? `${name}:${piece.color}` : name);
  // Without --hole, the command may choose a hole for L-trominoes.
  if (flag === "hole" && values.length === 0 && call.get("pieces") === "l-tromino") values.push("none");
  return call.with(flag, ...values);
}

/**
 * Returns the call on a board of another size. Blocks and holes that are still on it stay, but the
 * textbook's hole stays only if the side is a power of two.
 * @param {Call} call
 * @param {number} index which argument is the size
 * @param {string} size
 */
export function resized(call, index, size) {
  const [rows = 0, cols = 0] = sidesOf(size);
  /** @type {(value: string) => boolean} */
  const fits = (value) => {
    const square = squareIn(value, call, rows);
    return square === null || (Math.min(square.row, square.col) >= 0 && square.row < rows && square.col < cols);
  };
  const keepsHoles = call.has("pieces") || Number.isInteger(Math.log2(Number(size)));
  const holes = keepsHoles ? call.all("hole").filter(fits) : [];
  const next = call
    .withArgs([...call.args.slice(0, index), ...(size ? [size] : [])])
    .without("k", "tile", "place", "board", "step");
  const sized = next.with("hole", ...holes).with("block", ...call.all("block").filter(fits));
  return call.get("hole") === "random" && !sized.has("hole") ? sized.without("seed") : sized;
}

/**
 * Returns the call on the next smaller or larger board: twice the side for the textbook's tiling, and otherwise
 * one more row and column.
 * @param {Call} call
 * @param {string} size
 * @param {-1 | 1} way
 */
export function nextSize(call, size, way) {
  const [side = 8, cols = side] = sidesOf(size);
  if (call.command === "queens" || call.has("pieces")) {
    return resized(call, 0, [...new Set([side, cols].map((length) => Math.max(length + way, 1)))].join("x"));
  }
  const k = way > 0 ? Math.floor(Math.log2(side)) + 1 : Math.ceil(Math.log2(side)) - 1;
  return resized(call, 0, String(2 ** Math.max(k, 1)));
}

/**
 * Renumbers the squares in a call whose --base has changed, so that they stay where they were.
 * @param {Call} before
 * @param {Call} call
 */
export function rebased(before, call) {
  const shift = baseOf(call) - baseOf(before);
  /** @type {(part: string) => string} */
  const moved = (part) =>
    part.normalize("NFKC").replace(/^\W*(\d+)[,、 ]+(\d+)\s*\)?/, (_, row, col) => `${+row + shift},${+col + shift}`);
  /** @type {(value: string, squares: number) => string} */
  const shifted = (value, squares) => value.replace(/[^:：]+/g, (part) => (squares-- > 0 ? moved(part) : part));
  return Object.entries(shift === 0 ? {} : SQUARES_IN).reduce(
    (result, [flag, squares]) => result.with(flag, ...result.all(flag).map((value) => shifted(value, squares))),
    call,
  );
}

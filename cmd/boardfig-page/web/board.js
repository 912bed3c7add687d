// A transparent layer over the picture's squares, which receives clicks and key presses.

import { byId, make } from "../../../assets/web/dom.js";
import { afterClick, baseOf, clickedFlag, indexAt, squaresOfTile } from "./position.js";
import { change, currentCall } from "./state.js";
import { isTextbook } from "./tiling.js";
import { say } from "./words.js";

/** @typedef {import("./position.js").Square} Square */

/** @type {Record<string, Square | undefined>} */
const CURSOR_KEYS = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
/** @type {Record<string, string | undefined>} */
const CLICK_HINTS = { hole: "click holes", block: "click block", tile: "click tile", place: "click queen" };
/** For each shape from 1 to 4, the shape that it becomes when it is turned clockwise. */
const TURNED = [0, 2, 4, 1, 3];

const layer = byId("squares", HTMLElement);
let grid = { rows: 1, cols: 1, outside: "" };
/** @type {Square} */
let cursor = { row: 0, col: 0 };

/** @param {string} group */
function chosen(group) {
  return /** @type {HTMLInputElement} */ (document.querySelector(`[name=${group}]:checked`)).value;
}

function selectedPiece() {
  return { shape: Number(chosen("shape")), color: chosen("color") };
}

/**
 * Places the layer over a picture's board, or hides it if a click there would do nothing.
 * @param {import("./messages.js").Picture | null} picture
 * @param {import("./call.js").Call} call
 */
export function fitBoard(picture, call) {
  const board = clickedFlag(call) ? picture?.board : null;
  let hint = call.command === "lesson" ? "click move" : CLICK_HINTS[clickedFlag(call)];
  if (clickedFlag(call) === "hole" && isTextbook(call)) hint = "click hole";
  layer.hidden = !board;
  allowClicks(true);
  byId("hint", HTMLElement).textContent = board && hint ? say(hint) : "";
  if (!picture || !board) return;
  grid = { ...board, outside: atob(board.outside ?? "") };
  Object.assign(layer.style, {
    left: `${(100 * board.left) / picture.width}%`,
    width: `${(100 * board.width) / picture.width}%`,
    top: `${(100 * board.top) / picture.height}%`,
    height: `${(100 * board.height) / picture.height}%`,
  });
  pointAt(cursor);
}

/** @param {Square} square */
function isInRegion({ row, col }) {
  const index = row * grid.cols + col;
  return (grid.outside.charCodeAt(index >> 3) & (1 << (index % 8))) === 0;
}

/**
 * Moves the cursor to a square, and tints the squares that a click there would change.
 * @param {Square} square
 */
function pointAt({ row, col }) {
  cursor = { row: Math.min(Math.max(row, 0), grid.rows - 1), col: Math.min(Math.max(col, 0), grid.cols - 1) };
  const call = currentCall();
  const laying = clickedFlag(call) === "tile" && indexAt(call, cursor, grid.rows) < 0;
  layer.replaceChildren(
    ...(laying ? squaresOfTile(cursor, selectedPiece().shape) : [cursor]).map((square) => {
      const tint = make("i", "");
      Object.assign(tint.style, {
        left: `${(100 * square.col) / grid.cols}%`,
        width: `${100 / grid.cols}%`,
        top: `${(100 * square.row) / grid.rows}%`,
        height: `${100 / grid.rows}%`,
      });
      return tint;
    }),
  );
}

/** @param {MouseEvent} event */
function followPointer({ clientX, clientY }) {
  const box = layer.getBoundingClientRect();
  pointAt({
    row: Math.floor(((clientY - box.top) / box.height) * grid.rows),
    col: Math.floor(((clientX - box.left) / box.width) * grid.cols),
  });
}

/**
 * Says whether clicks count. The layer is never made inert, since it would lose the keyboard's focus.
 * @param {boolean} allowed
 */
export function allowClicks(allowed) {
  layer.setAttribute("aria-disabled", String(!allowed));
}

function clickCursor() {
  if (layer.getAttribute("aria-disabled") === "true" || !isInRegion(cursor)) return;
  change(afterClick(currentCall(), cursor, grid.rows, selectedPiece()));
}

/** @param {Event} event */
function turnTile(event) {
  if (clickedFlag(currentCall()) !== "tile") return;
  event.preventDefault();
  /** @type {HTMLInputElement} */ (
    document.querySelector(`[name=shape][value="${TURNED[selectedPiece().shape]}"]`)
  ).checked = true;
  pointAt(cursor);
}

/** @param {KeyboardEvent} event */
function onBoardKey(event) {
  const way = CURSOR_KEYS[event.key];
  if (!way && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  if (!way) return clickCursor();
  pointAt({ row: cursor.row + way.row, col: cursor.col + way.col });
  const base = baseOf(currentCall());
  byId("narration", HTMLElement).textContent = say("square", cursor.row + base, cursor.col + base);
}

export function watchBoard() {
  layer.addEventListener("pointermove", followPointer);
  // The focus goes to the preview, so that after a click the arrow keys still step.
  layer.addEventListener("mousedown", (event) => {
    event.preventDefault();
    byId("preview", HTMLElement).focus({ preventScroll: true });
  });
  layer.addEventListener("click", (event) => {
    followPointer(event);
    clickCursor();
  });
  layer.addEventListener("contextmenu", turnTile);
  layer.addEventListener("keydown", onBoardKey);
  document.addEventListener("keydown", (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (event.key.toLowerCase() === "r" && !modified && !isTyping(event)) turnTile(event);
  });
}

/** @param {Event} event */
export function isTyping({ target }) {
  return target instanceof Element && target.matches("textarea, select, input[type=text]");
}

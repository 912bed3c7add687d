// The script of the HTML player, which steps through frames that are stored in the file.

import { Controls, KEYS } from "./controls.js";
import { builtIn, byId } from "./dom.js";

/**
 * A frame lists its SVG elements (pieces) in painting order. Each entry is an index into the list of all pieces,
 * or [start, count] for a stretch of the previous frame. A frame without a delay has the previous frame's.
 * @typedef {object} Frame
 * @property {number} step
 * @property {string} about the picture's description
 * @property {string} [says] the narration
 * @property {number} [delay] in milliseconds
 * @property {(number | [number, number])[]} pieces
 */

/** @type {{ frames: Frame[], pieces: string[], words: import("./controls.js").ControlWords }} */
const player = builtIn("data");

let delay = 0;
const delays = player.frames.map((frame) => (delay = frame.delay ?? delay));

// Every 32nd frame is cached in full, so that a jump is about as quick as a step.
const KEPT_EVERY = 32;
/** @type {number[][]} */
const kept = [];

/** @param {number} index */
function piecesOf(index) {
  const from = Math.min(Math.floor(index / KEPT_EVERY), kept.length - 1);
  let whole = kept[from] ?? [];
  for (let i = from < 0 ? 0 : from * KEPT_EVERY + 1; i <= index; i++) {
    const before = whole;
    whole = [];
    for (const entry of player.frames[i].pieces) {
      if (typeof entry === "number") whole.push(entry);
      else for (let j = 0; j < entry[1]; j++) whole.push(before[entry[0] + j]);
    }
    if (i === kept.length * KEPT_EVERY) kept.push(whole);
  }
  return whole;
}

let shown = 0;

/** @param {number} index */
function showFrame(index) {
  shown = index;
  // The pieces are the SVG encoder's own markup, which holds nothing but numbers.
  byId("pieces", SVGGElement).innerHTML = piecesOf(index)
    .map((piece) => player.pieces[piece])
    .join("");
  byId("figure", SVGSVGElement).setAttribute("aria-label", player.frames[index].about);
  byId("says", HTMLElement).textContent = player.frames[index].says ?? "";
  controls.delay = delays[index];
}

/**
 * In a slide deck's iframe, passes a key press that would step past either end to the deck, with the focus.
 * @param {KeyboardEvent} event
 */
function handBack(event) {
  const move = KEYS[event.key];
  const leaves = (move === "back" && shown === 0) || (move === "forward" && shown === player.frames.length - 1);
  if (!leaves || parent === window) return;
  event.stopPropagation();
  parent.focus();
  // A deck of another origin cannot be sent this key press, so it moves only at the next one.
  frameElement?.dispatchEvent(new KeyboardEvent(event.type, event));
}

addEventListener("keydown", handBack, { capture: true });
byId("longest", HTMLElement).textContent = player.frames
  .map((frame) => frame.says ?? "")
  .reduce((a, b) => (b.length > a.length ? b : a));
const controls = new Controls(
  byId("controls", HTMLElement),
  player.words,
  showFrame,
  (index) => player.frames[index].step,
);
controls.reset(0, player.frames.length);
showFrame(0);

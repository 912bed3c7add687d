import { Controls, KEYS } from "./controls.js";
import { builtIn, byId } from "./dom.js";

/**
 * A frame lists its pieces from back to front: each by its index, or as so many from a place
 * in the frame before. One without a delay has that of the frame before.
 * @typedef {{ step: number, about: string, says?: string, delay?: number, pieces: (number | [number, number])[] }} Frame
 */

/** @type {{ frames: Frame[], pieces: string[], words: import("./controls.js").ControlWords }} */
const run = builtIn("run");

let delay = 0;
const delays = run.frames.map((frame) => (delay = frame.delay ?? delay));

// Keeping some frames whole makes a jump as quick as a step.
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
    for (const entry of run.frames[i].pieces) {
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
    .map((piece) => run.pieces[piece])
    .join("");
  byId("figure", SVGSVGElement).setAttribute("aria-label", run.frames[index].about);
  byId("says", HTMLElement).textContent = run.frames[index].says ?? "";
  controls.delay = delays[index];
}

/**
 * In a slide deck's iframe, gives the deck a key that would step past either end, and the keys after it.
 * @param {KeyboardEvent} event
 */
function handBack(event) {
  const move = KEYS[event.key];
  const leaves = (move === "back" && shown === 0) || (move === "forward" && shown === run.frames.length - 1);
  if (!leaves || parent === window) return;
  event.stopPropagation();
  parent.focus();
  // A deck of another origin cannot be sent this key, and moves at the next.
  frameElement?.dispatchEvent(new KeyboardEvent(event.type, event));
}

addEventListener("keydown", handBack, { capture: true });
byId("longest", HTMLElement).textContent = run.frames
  .map((frame) => frame.says ?? "")
  .reduce((a, b) => (b.length > a.length ? b : a));
const controls = new Controls(byId("controls", HTMLElement), run.words, showFrame, (index) => run.frames[index].step);
controls.reset(0, run.frames.length);
showFrame(0);

// The step controls, which the page and the HTML player share.

import { make } from "./dom.js";

/** @typedef {"first" | "back" | "play" | "pause" | "forward" | "last"} Move */
/** @typedef {Record<Move | "step", string>} ControlWords */

/** @type {Record<Move, string>} */
const ICONS = {
  first: "M5 5h2.5v14H5zM19 5v14L9 12z",
  back: "M15 4.5l1.8 1.8-5.7 5.7 5.7 5.7-1.8 1.8L7.5 12z",
  play: "M8 5v14l11-7z",
  pause: "M6.5 5h4v14h-4zM13.5 5h4v14h-4z",
  forward: "M9 4.5L7.2 6.3l5.7 5.7-5.7 5.7L9 19.5l7.5-7.5z",
  last: "M16.5 5H19v14h-2.5zM5 5v14l10-7z",
};

// A presentation remote sends Page Up and Page Down.
/** @type {Record<string, Move | undefined>} */
export const KEYS = {
  Home: "first",
  End: "last",
  " ": "play",
  ArrowLeft: "back",
  PageUp: "back",
  ArrowRight: "forward",
  PageDown: "forward",
};

/** @param {Move} move */
function icon(move) {
  const space = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(space, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(space, "path")).setAttribute("d", ICONS[move]);
  return picture;
}

/**
 * Reports whether a key press should be left to the focused element. An element that was focused by
 * a click, and not by Tab, gets only the keys for typing.
 * @param {KeyboardEvent} event
 * @param {boolean} clicked
 */
function isTaken({ key, target }, clicked) {
  if (!(target instanceof Element) || target.closest("textarea, dialog")) return true;
  if (key.startsWith("Page")) return false;
  if (clicked) return target.matches("input[type=text]");
  if (key === " ") return target.matches("button, summary, select, input:not([type=range])");
  return target.matches("select, input:not([type=range], [type=checkbox])");
}

/**
 * The buttons, slider and keys that move through a sequence of frames. While the number of frames is unknown,
 * the count is Infinity, and an index below 0 counts back from the end, where -1 is the last frame.
 */
export class Controls {
  /** How many milliseconds a frame is shown while playing. */
  delay = 500;
  /**
   * The current frame, or null while something else is shown.
   * @type {number | null}
   */
  #index = 0;
  #count = 0;
  #playing = false;
  #clicked = false;
  #moves = 0;
  #timer = 0;
  #root;
  #show;
  #numberOf;
  #words;
  /** @type {Map<Move, HTMLButtonElement>} */
  #buttons = new Map();
  #slider = make("input", "");
  #place = make("span", "place");

  /**
   * @param {HTMLElement} root
   * @param {ControlWords} words
   * @param {(index: number) => void | Promise<void>} show draws a frame; playing waits for it
   * @param {(index: number) => number} numberOf returns a frame's step number
   */
  constructor(root, words, show, numberOf = (index) => index) {
    this.#root = root;
    this.#words = words;
    this.#show = show;
    this.#numberOf = numberOf;
    for (const move of /** @type {Move[]} */ (["first", "back", "play", "forward", "last"])) {
      const button = make("button", move, icon(move));
      button.addEventListener("click", () => this.#make(move));
      this.#buttons.set(move, button);
    }
    this.#slider.type = "range";
    this.#slider.addEventListener("input", () => {
      this.#playing = false;
      this.#goTo(this.#slider.valueAsNumber);
    });
    root.classList.add("controls");
    root.append(...this.#buttons.values(), this.#slider, this.#place);
    document.addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("pointerdown", () => (this.#clicked = true));
    this.#refresh();
  }

  /** @param {ControlWords} words */
  speak(words) {
    this.#words = words;
    this.#refresh();
  }

  /**
   * Pauses, and sets the current frame and the number of frames, without drawing.
   * @param {number | null} index
   * @param {number} count
   */
  reset(index, count) {
    clearTimeout(this.#timer);
    this.#playing = false;
    this.#index = index;
    this.#count = count;
    // Most counts take no time, so the controls stay as they are for a moment instead of flickering.
    if (count === Infinity) this.#timer = setTimeout(() => this.#refresh(), 250);
    else this.#refresh();
  }

  /**
   * Sets the number of frames once it is known, without pausing or drawing. Returns the frame that is meant now.
   * @param {number} count
   */
  setCount(count) {
    const index = this.#index;
    this.#count = count;
    if (index !== null) this.#index = index < 0 ? Math.max(count + index, 0) : Math.min(index, count - 1);
    this.#refresh();
    return this.#index;
  }

  get #last() {
    return this.#count === Infinity ? -1 : Math.max(this.#count - 1, 0);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Tab") this.#clicked = false;
    const move = KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!move || modified || event.defaultPrevented) return;
    if (this.#count < 2 || isTaken(event, this.#clicked)) return;
    event.preventDefault();
    // Some browsers let a menu or a button act on a key despite preventDefault.
    if (this.#clicked && event.target instanceof HTMLElement && event.target.matches("select, button"))
      event.target.blur();
    this.#make(move);
  }

  /** @param {Move} move */
  #make(move) {
    const [index, last] = [this.#index, this.#last];
    const back = index === null ? last : index === 0 ? 0 : index - 1;
    const forward = index === null ? 0 : index === last ? last : index + 1;
    this.#playing = move === "play" && !this.#playing;
    const onPlay = !this.#playing ? (index ?? 0) : index === last || forward < 0 ? 0 : forward;
    this.#goTo({ first: 0, back, play: onPlay, pause: onPlay, forward, last }[move]);
  }

  /** @param {number} index */
  async #goTo(index) {
    const move = ++this.#moves;
    const began = performance.now();
    const changed = index !== this.#index;
    clearTimeout(this.#timer);
    this.#index = index;
    this.#playing &&= index < this.#count - 1;
    this.#refresh();
    if (changed) await this.#show(index);
    if (this.#playing && move === this.#moves) {
      this.#timer = setTimeout(
        () => this.#goTo(Math.min(index + 1, this.#count - 1)),
        began + this.delay - performance.now(),
      );
    }
  }

  #refresh() {
    const [index, last] = [this.#index, this.#last];
    this.#root.classList.toggle("idle", this.#count < 2);
    for (const [move, button] of this.#buttons) {
      const shown = move === "play" && this.#playing ? "pause" : move;
      button.title = this.#words[shown];
      button.setAttribute("aria-label", button.title);
      button.querySelector("path")?.setAttribute("d", ICONS[shown]);
      // A disabled button would lose the focus, so aria-disabled is used instead.
      const end = move === "first" || move === "back" ? 0 : last;
      button.setAttribute("aria-disabled", String(move !== "play" && index === end));
    }
    /** @type {(frame: number | null) => string} */
    const name = (frame) => (frame === null ? "–" : frame < 0 ? "…" : String(this.#numberOf(frame)));
    const place = `${name(index)} / ${name(last)}`;
    this.#slider.max = String(last < 0 ? Math.max(Number(this.#slider.max), (index ?? 0) + 1) : last);
    this.#slider.value = index === null || index < 0 ? this.#slider.max : String(index);
    this.#slider.setAttribute("aria-label", this.#words.step);
    this.#slider.setAttribute("aria-valuetext", place);
    this.#place.textContent = place;
    if (last >= 0) this.#place.style.minWidth = `${2 * name(last).length + 2}ch`;
  }
}

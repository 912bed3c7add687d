// The preview in the middle of the page: the picture, and the messages under it.

import { byId, make } from "../../../assets/web/dom.js";
import { showEcho } from "./echo.js";

const MOST_NOTES = 2;
const MOST_CHARACTERS = 100_000;

const pictureBox = byId("picture", HTMLElement);
const printed = byId("printed", HTMLElement);
let latestPicture = 0;
/**
 * The control that had the focus when it was disabled.
 * @type {HTMLElement | null}
 */
let lostFocus = null;

/**
 * Shows a picture once it is decoded, unless it is no longer wanted by then. Reports whether it was shown.
 * @param {import("./messages.js").Picture} picture
 * @param {Blob} data
 * @param {() => boolean} isWanted
 */
export async function showPicture(picture, data, isWanted) {
  const turn = ++latestPicture;
  const image = new Image();
  image.src = URL.createObjectURL(data);
  image.alt = picture.description;
  await image.decode().catch(() => null); // its description shows in its place
  const old = pictureBox.querySelector("img");
  const shows = turn === latestPicture && isWanted();
  URL.revokeObjectURL(shows ? (old?.src ?? "") : image.src);
  if (!shows) return false;
  old?.remove();
  pictureBox.prepend(image);
  pictureBox.style.setProperty("--ratio", String(picture.width / picture.height));
  pictureBox.style.setProperty("--boards-wide", String(picture.width / (picture.board?.width ?? picture.width)));
  const foot = picture.board ? picture.board.top + picture.board.height : picture.height;
  pictureBox.style.setProperty("--ratio-to-foot", String(picture.width / foot));
  [pictureBox.hidden, printed.hidden] = [false, true];
  byId("narration", HTMLElement).textContent = picture.narration;
  return true;
}

/**
 * Shows text in place of any picture.
 * @param {string} text
 * @param {string} counted what was counted, if the text is a count
 */
export function showText(text, counted = "") {
  latestPicture++;
  printed.textContent = text.slice(0, MOST_CHARACTERS);
  if (counted) printed.append(make("p", "sentence", counted));
  printed.style.setProperty("--digits", String(text.length));
  printed.classList.toggle("number", counted !== "");
  byId("narration", HTMLElement).replaceChildren();
  [pictureBox.hidden, printed.hidden] = [true, text === ""];
}

/**
 * Dims the figure and disables the save buttons, while the preview shows an earlier call than the current one.
 * @param {boolean} stale
 */
export function markStale(stale) {
  document.body.classList.toggle("stale", stale);
  const focused = document.activeElement;
  for (const element of document.querySelectorAll("#picture img, #printed, .for-picture, .for-steps")) {
    if (stale && element.contains(focused) && focused instanceof HTMLElement) lostFocus = focused;
    element.toggleAttribute("inert", stale);
  }
  if (stale) return;
  if (focused === document.body) lostFocus?.focus({ preventScroll: true });
  lostFocus = null;
}

/**
 * Returns a message's CSS classes. The class sentence capitalises it, which would be wrong for a flag or a file name.
 * @param {string} message
 * @param {string} tone
 */
function classOf(message, tone) {
  return /^[a-z]+[ ,]/.test(message) ? `sentence ${tone}` : tone;
}

/**
 * Shows notes under the picture, in place of the messages that were there.
 * @param {string[]} notes
 * @param {"" | "good" | "unseen"} tone "unseen" is for screen readers only, when the picture itself has the same text
 */
export function showNotes(notes, tone = "") {
  const shown = notes.slice(0, MOST_NOTES).map((note) => make("span", classOf(note, tone), note));
  if (notes.length > MOST_NOTES) shown.at(-1)?.append(" …");
  byId("notes", HTMLElement).replaceChildren(...shown);
  // The error that made the figure stale stays when a note such as "Copied" is shown.
  if (notes.length === 0 || !printed.inert) {
    byId("error", HTMLElement).replaceChildren();
    byId("choose-font", HTMLElement).hidden = true;
  }
  showEcho(tone === "unseen" ? "" : (notes[0] ?? ""), classOf(notes[0] ?? "", tone));
}

/**
 * @param {string} error
 * @param {boolean} needsFont
 */
export function showError(error, needsFont = false) {
  showNotes([]);
  byId("error", HTMLElement).textContent = error;
  byId("choose-font", HTMLElement).hidden = !needsFont;
  byId("error", HTMLElement).className = classOf(error, "wrong");
  showEcho(error, classOf(error, "wrong"));
}

/** Sets up the full-screen button. In a browser without full screen, the preview fills the window instead. */
export function watchFullScreen() {
  const preview = byId("preview", HTMLElement);
  const button = byId("full-screen", HTMLElement);
  /** @param {boolean} on */
  const fill = (on) => {
    document.body.classList.toggle("presenting", on);
    button.setAttribute("aria-pressed", String(on));
    if (on && !document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => null);
    if (!on && document.fullscreenElement) document.exitFullscreen();
    if (on) preview.focus(); // so that the space bar plays
  };
  button.addEventListener("click", () => fill(!document.body.classList.contains("presenting")));
  document.addEventListener("fullscreenchange", () => fill(document.fullscreenElement !== null));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && fill(false));
}

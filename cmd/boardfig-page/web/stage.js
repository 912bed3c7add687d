// The middle of the page: the picture, and what is said under it.

import { byId, make } from "../../../assets/web/dom.js";

const MOST_NOTES = 2;
const MOST_CHARACTERS = 100_000;

const sheet = byId("sheet", HTMLElement);
const printed = byId("printed", HTMLElement);
let latestPicture = 0;

/**
 * Shows a picture once it is decoded, unless something newer has come by then. Reports whether it did.
 * @param {import("./messages.js").Picture} picture
 * @param {Blob} data
 */
export async function showPicture(picture, data) {
  const turn = ++latestPicture;
  const image = new Image();
  image.src = URL.createObjectURL(data);
  image.alt = picture.description;
  await image.decode().catch(() => null); // its description shows in its place
  const old = sheet.querySelector("img");
  URL.revokeObjectURL(turn === latestPicture ? (old?.src ?? "") : image.src);
  if (turn !== latestPicture) return false;
  old?.remove();
  sheet.prepend(image);
  sheet.style.setProperty("--ratio", String(picture.width / picture.height));
  [sheet.hidden, printed.hidden] = [false, true];
  byId("narration", HTMLElement).textContent = picture.narration;
  return true;
}

/**
 * Shows text in place of any picture.
 * @param {string} text
 */
export function showText(text) {
  latestPicture++;
  printed.textContent = text.slice(0, MOST_CHARACTERS);
  printed.classList.toggle("number", /^\d+\s*$/.test(text));
  [sheet.hidden, printed.hidden] = [true, text === ""];
}

/**
 * Says some things under the picture, in place of what was said there.
 * @param {string[]} notes
 * @param {"" | "good" | "unseen"} tone unseen is for what the picture says too
 */
export function showNotes(notes, tone = "") {
  const shown = notes.slice(0, MOST_NOTES).map((note) => make("span", tone, note));
  if (notes.length > MOST_NOTES) shown.at(-1)?.append(" …");
  byId("notes", HTMLElement).replaceChildren(...shown);
  clearRefusal();
}

export function clearRefusal() {
  byId("refusal", HTMLElement).replaceChildren();
  byId("choose-font", HTMLElement).hidden = true;
}

/**
 * @param {string} refusal
 * @param {boolean} needsFont
 */
export function showRefusal(refusal, needsFont = false) {
  showNotes([]);
  byId("refusal", HTMLElement).textContent = refusal;
  byId("choose-font", HTMLElement).hidden = !needsFont;
}

/** Makes the stage fill the screen, or the window where a browser allows no more, and back again. */
export function watchFullScreen() {
  const stage = byId("stage", HTMLElement);
  const button = byId("full-screen", HTMLElement);
  /** @param {boolean} on */
  const fill = (on) => {
    document.body.classList.toggle("presenting", on);
    button.setAttribute("aria-pressed", String(on));
    if (on && !document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => null);
    if (!on && document.fullscreenElement) document.exitFullscreen();
    if (on) stage.focus(); // so that the space bar plays
  };
  button.addEventListener("click", () => fill(!document.body.classList.contains("presenting")));
  document.addEventListener("fullscreenchange", () => fill(document.fullscreenElement !== null));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && fill(false));
}

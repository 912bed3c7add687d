// The middle of the page: the picture, and what is said under it.

import { byId, make } from "../../../assets/web/dom.js";

const MOST_NOTES = 2;
const MOST_CHARACTERS = 100_000;

const sheet = byId("sheet", HTMLElement);
const printed = byId("printed", HTMLElement);
const echo = byId("echo", HTMLElement);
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
  sheet.style.setProperty("--boards-wide", String(picture.width / (picture.board?.width ?? picture.width)));
  const foot = picture.board ? picture.board.top + picture.board.height : picture.height;
  sheet.style.setProperty("--ratio-to-foot", String(picture.width / foot));
  [sheet.hidden, printed.hidden] = [false, true];
  byId("narration", HTMLElement).textContent = picture.narration;
  return true;
}

/**
 * Shows text in place of any picture.
 * @param {string} text
 * @param {string} counted what it is the number of, if it is one
 */
export function showText(text, counted = "") {
  latestPicture++;
  printed.textContent = text.slice(0, MOST_CHARACTERS);
  if (counted) printed.append(make("p", "sentence", counted));
  printed.classList.toggle("number", counted !== "");
  byId("narration", HTMLElement).replaceChildren();
  [sheet.hidden, printed.hidden] = [true, text === ""];
}

/**
 * Dims what is on the stage, and puts it out of reach and past saving, while it is not the call's.
 * @param {boolean} stale
 */
export function markStale(stale) {
  document.body.classList.toggle("stale", stale);
  for (const element of [sheet, printed, ...document.querySelectorAll(".for-picture, .for-run")]) {
    element.toggleAttribute("inert", stale);
  }
}

/**
 * A message gets a capital, unless it begins with a flag or a file's name.
 * @param {string} message
 * @param {string} tone
 */
function classOf(message, tone) {
  return /^[a-z]+[ ,]/.test(message) ? `sentence ${tone}` : tone;
}

/**
 * Says some things under the picture, in place of what was said there.
 * @param {string[]} notes
 * @param {"" | "good" | "unseen"} tone unseen is for what the picture says too
 */
export function showNotes(notes, tone = "") {
  const shown = notes.slice(0, MOST_NOTES).map((note) => make("span", classOf(note, tone), note));
  if (notes.length > MOST_NOTES) shown.at(-1)?.append(" …");
  byId("notes", HTMLElement).replaceChildren(...shown);
  // The reason for a stale figure outlasts a note such as "Copied".
  if (notes.length === 0 || !sheet.inert) {
    byId("refusal", HTMLElement).replaceChildren();
    byId("choose-font", HTMLElement).hidden = true;
  }
  echo.textContent = tone === "unseen" ? "" : (notes[0] ?? "");
  echo.className = classOf(notes[0] ?? "", tone);
}

/**
 * @param {string} refusal
 * @param {boolean} needsFont
 */
export function showRefusal(refusal, needsFont = false) {
  showNotes([]);
  byId("refusal", HTMLElement).textContent = refusal;
  byId("choose-font", HTMLElement).hidden = !needsFont;
  echo.textContent = refusal;
  echo.className = byId("refusal", HTMLElement).className = classOf(refusal, "wrong");
}

/** On a phone the stage may be scrolled away, so what is said there is echoed by the control last used. */
export function watchEcho() {
  /** @param {Event} event */
  const follow = ({ target }) => {
    const control = target instanceof Element ? target.closest("#settings *, #saving *, footer *") : null;
    const row = control?.closest(".pair") ?? control?.closest(".field, .tick, fieldset, .buttons, footer");
    echo.replaceChildren();
    echo.hidden = !row;
    if (row?.matches(".buttons, footer")) row.append(echo);
    else row?.after(echo);
  };
  addEventListener("input", follow, true);
  addEventListener("hashchange", follow);
  addEventListener(
    "click",
    (event) => event.target instanceof Element && event.target.closest("button, #squares") && follow(event),
    true,
  );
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

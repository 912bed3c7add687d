// The page's entry point. Its state is one boardfig command line, a Call. Controls, clicks and the
// address each make a new call, and everything on the screen follows from it.

import { byId } from "../../../assets/web/dom.js";
import { callInAddress, onAddressChange } from "./address.js";
import { isAboutAnswers, markAnswers, pictureCall, watchAnswers } from "./answers.js";
import { allowClicks, watchBoard } from "./board.js";
import { watchTileColors } from "./colors.js";
import { showCommands, watchCommands } from "./commands.js";
import { viewer, writer } from "./engine.js";
import { fillForm } from "./fields.js";
import { callInPreview, drawFigure, showsCurrentSteps } from "./figure.js";
import { dropTyping, watchForm } from "./form.js";
import { tidied } from "./hidden.js";
import { fillMenus } from "./menus.js";
import { nextSize } from "./position.js";
import { busyUntil, SHOWN_AFTER, watchProgress } from "./progress.js";
import { watchSaving } from "./saving.js";
import { watchEcho } from "./echo.js";
import { markStale, showNotes, watchFullScreen } from "./preview.js";
import { change, currentCall, goTo, onCall } from "./state.js";
import { apartFromStep, controls, forgetSteps } from "./steps.js";
import { readStyle } from "./style.js";
import { callOfTab, watchTabs } from "./tabs.js";
import { watchTrying } from "./trying.js";
import { controlWords, inOtherLanguage, takeLanguageOf, translatePage } from "./words.js";

/** @typedef {import("./call.js").Call} Call */

const goBack = byId("go-back", HTMLElement);
/** What the call before the current one has in common with its other steps. */
let stepsBefore = "";

/**
 * Removes the notice about which browsers the page needs. In an older browser it throws, and the notice stays.
 * A browser that has the two features tested here has all the others that the page uses.
 */
function checkBrowser() {
  if (!("DecompressionStream" in window && CSS.supports("height: 1dvh"))) throw new Error("this browser is too old");
  byId("needs", HTMLElement).remove();
}

/**
 * Updates everything on the screen for a new call.
 * @param {Call} call
 */
function follow(call) {
  viewer.cancel(apartFromStep(call) === stepsBefore);
  writer.cancel();
  stepsBefore = apartFromStep(call);
  if (takeLanguageOf(call)) {
    translatePage();
    controls.speak(controlWords());
  }
  fillForm(call);
  byId("replay", HTMLInputElement).checked = call.command === "draw";
  // A board file gives the size, which would otherwise replace the file.
  for (const control of document.querySelectorAll(".stepper > *"))
    control.toggleAttribute("disabled", call.has("board"));
  showCommands(pictureCall(call), call);
  return busyUntil(previewCall(call));
}

/**
 * Shows a call's figure. If that fails or is stopped, the old figure is marked as stale. It is marked in the
 * meantime too if the drawing is slow, unless it is only another step.
 * @param {Call} call
 */
async function previewCall(call) {
  /** @type {(of: Call | null) => string} */
  const boardOf = (of) => JSON.stringify([of?.args, of?.get("k"), of?.get("board")]);
  goBack.hidden = true;
  if (call.command !== callInPreview()?.command && isAboutAnswers(call)) forgetSteps(); // marking comes before drawing
  allowClicks(boardOf(call) === boardOf(callInPreview()));
  const slow = setTimeout(() => {
    if (call !== currentCall() || showsCurrentSteps()) return;
    markStale(true);
    showNotes([]);
  }, SHOWN_AFTER);
  await Promise.all([
    readStyle(call).then((isNews) => isNews && fillForm(currentCall())),
    markAnswers(call),
    isAboutAnswers(call) || drawFigure(call),
  ]);
  clearTimeout(slow);
  if (call !== currentCall() || call === callInPreview()) return;
  markStale(true);
  allowClicks(false);
  goBack.hidden = callInPreview() === null;
}

function followAddress() {
  dropTyping();
  const call = callInAddress();
  if (call) goTo(call, true, { typed: true });
  else change(callOfTab("tromino"), true);
}

function watchSmallButtons() {
  byId("language", HTMLElement).addEventListener("click", () => goTo(inOtherLanguage(currentCall())));
  goBack.addEventListener("click", () => goTo(callInPreview() ?? currentCall()));
  byId("show-gallery", HTMLElement).addEventListener("click", () => change(currentCall().without("step")));
  /** @type {(way: -1 | 1) => () => void} */
  const resize = (way) => () => {
    change(tidied(currentCall(), nextSize(currentCall(), byId("size", HTMLInputElement).value, way), false));
  };
  byId("smaller", HTMLElement).addEventListener("click", resize(-1));
  byId("larger", HTMLElement).addEventListener("click", resize(1));
  const about = byId("about", HTMLDialogElement);
  byId("open-about", HTMLElement).addEventListener("click", () => about.showModal());
  byId("close-about", HTMLElement).addEventListener("click", () => about.close());
}

checkBrowser();
fillMenus();
translatePage();
watchTabs();
watchForm();
watchTileColors();
watchCommands();
watchEcho();
watchBoard();
watchTrying();
watchAnswers();
watchSaving();
watchProgress();
watchFullScreen();
watchSmallButtons();
onCall(follow);
onAddressChange(followAddress);
followAddress();

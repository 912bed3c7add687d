// The page's entry point. Its state is one boardfig command line, a Call. Controls, clicks and the
// address each make a new call, and everything on the screen follows from it.

import { byId } from "../../../assets/web/dom.js";
import { callInAddress, onAddressChange } from "./address.js";
import { isAboutAnswers, markAnswers, pictureCall, watchAnswers } from "./answers.js";
import { watchBoard } from "./board.js";
import { showCommands, watchCommands } from "./commands.js";
import { fillForm } from "./fields.js";
import { callInPreview, controls, drawFigure, forgetSteps } from "./figure.js";
import { dropTyping, watchForm } from "./form.js";
import { fillMenus } from "./menus.js";
import { nextSize } from "./position.js";
import { busyUntil, SHOWN_AFTER, watchProgress } from "./progress.js";
import { watchSaving } from "./saving.js";
import { watchEcho } from "./echo.js";
import { markStale, showNotes, watchFullScreen } from "./preview.js";
import { change, currentCall, goTo, onCall } from "./state.js";
import { takeStyle, watchStyle } from "./style.js";
import { callOfTab, watchTabs } from "./tabs.js";
import { watchTrying } from "./trying.js";
import { controlWords, inOtherLanguage, takeLanguageOf, translatePage } from "./words.js";

/** @typedef {import("./call.js").Call} Call */

const goBack = byId("go-back", HTMLElement);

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
  if (takeLanguageOf(call)) {
    translatePage();
    controls.speak(controlWords());
  }
  fillForm(call);
  byId("replay", HTMLInputElement).checked = call.command === "draw";
  showCommands(pictureCall(call), call);
  return busyUntil(previewCall(call));
}

/**
 * Shows a call's figure. If that is slow, fails or is stopped, the old figure is marked as stale.
 * @param {Call} call
 */
async function previewCall(call) {
  const isMissing = () => call === currentCall() && call !== callInPreview();
  goBack.hidden = true;
  const slow = setTimeout(() => {
    if (!isMissing()) return;
    markStale(true);
    showNotes([]);
  }, SHOWN_AFTER);
  if (call.has("style")) await takeStyle(call);
  else await Promise.all([markAnswers(call), isAboutAnswers(call) || drawFigure(call)]);
  clearTimeout(slow);
  if (call === currentCall()) markStale(isMissing());
  if (!isMissing()) return;
  forgetSteps();
  goBack.hidden = callInPreview() === null;
}

function followAddress() {
  dropTyping();
  const call = callInAddress();
  if (call) goTo(call, true);
  else change(callOfTab("tromino"), true);
}

function watchSmallButtons() {
  byId("language", HTMLElement).addEventListener("click", () => goTo(inOtherLanguage(currentCall())));
  goBack.addEventListener("click", () => goTo(callInPreview() ?? currentCall()));
  const size = byId("size", HTMLInputElement);
  byId("smaller", HTMLElement).addEventListener("click", () => change(nextSize(currentCall(), size.value, -1)));
  byId("larger", HTMLElement).addEventListener("click", () => change(nextSize(currentCall(), size.value, 1)));
  const about = byId("about", HTMLDialogElement);
  byId("open-about", HTMLElement).addEventListener("click", () => about.showModal());
  byId("close-about", HTMLElement).addEventListener("click", () => about.close());
}

checkBrowser();
fillMenus();
translatePage();
watchTabs();
watchForm();
watchStyle();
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

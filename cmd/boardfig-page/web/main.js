// The page's state is one call of the command. Controls, clicks and the address each make a new
// call, and everything on the screen follows from it.

import { byId } from "../../../assets/web/dom.js";
import { callInAddress, onAddressChange } from "./address.js";
import { isAboutAnswers, markAnswers, pictureCall, watchAnswers } from "./answers.js";
import { watchBoard } from "./board.js";
import { admitBrowser } from "./browser.js";
import { showCommands, watchCommands } from "./commands.js";
import { fillForm } from "./fields.js";
import { callOnStage, controls, drawFigure, forgetSteps } from "./figure.js";
import { dropTyping, watchForm } from "./form.js";
import { fillMenus } from "./menus.js";
import { nextSize } from "./position.js";
import { busyUntil, SHOWN_AFTER, watchProgress } from "./progress.js";
import { watchSaving } from "./saving.js";
import { markStale, showNotes, watchEcho, watchFullScreen } from "./stage.js";
import { change, currentCall, goTo, onCall } from "./state.js";
import { takeStyle, watchStyle } from "./style.js";
import { callOfTab, watchTabs } from "./tabs.js";
import { watchTrying } from "./trying.js";
import { controlWords, inOtherLanguage, takeLanguageOf, translatePage } from "./words.js";

/** @typedef {import("./call.js").Call} Call */

const goBack = byId("go-back", HTMLElement);

/** @param {Call} call */
function follow(call) {
  if (takeLanguageOf(call)) {
    translatePage();
    controls.speak(controlWords());
  }
  fillForm(call);
  byId("replay", HTMLInputElement).checked = call.command === "draw";
  showCommands(pictureCall(call), call);
  return busyUntil(stageCall(call));
}

/**
 * Brings a call's figure to the stage. The old one goes stale if that is slow, refused or stopped.
 * @param {Call} call
 */
async function stageCall(call) {
  const isMissing = () => call === currentCall() && call !== callOnStage();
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
  goBack.hidden = callOnStage() === null;
}

function followAddress() {
  dropTyping();
  const call = callInAddress();
  if (call) goTo(call, true);
  else change(callOfTab("tromino"), true);
}

function watchEdges() {
  byId("language", HTMLElement).addEventListener("click", () => goTo(inOtherLanguage(currentCall())));
  goBack.addEventListener("click", () => goTo(callOnStage() ?? currentCall()));
  const size = byId("size", HTMLInputElement);
  byId("smaller", HTMLElement).addEventListener("click", () => change(nextSize(currentCall(), size.value, -1)));
  byId("larger", HTMLElement).addEventListener("click", () => change(nextSize(currentCall(), size.value, 1)));
  const about = byId("about", HTMLDialogElement);
  byId("open-about", HTMLElement).addEventListener("click", () => about.showModal());
  byId("close-about", HTMLElement).addEventListener("click", () => about.close());
}

admitBrowser();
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
watchEdges();
onCall(follow);
onAddressChange(followAddress);
followAddress();

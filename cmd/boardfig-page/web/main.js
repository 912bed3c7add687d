// The page's state is one call of the command. Controls, clicks and the address each make a new
// call, and everything on the screen follows from it.

import { byId } from "../../../assets/web/dom.js";
import { callInAddress, onAddressChange } from "./address.js";
import { isAboutAnswers, markAnswers, pictureCall, watchAnswers } from "./answers.js";
import { watchBoard } from "./board.js";
import { admitBrowser } from "./browser.js";
import { Call } from "./call.js";
import { controls, drawFigure, standingCall } from "./figure.js";
import { dropTyping, fillForm, watchForm } from "./form.js";
import { fillMenus } from "./menus.js";
import { outputOf, printsText, stillOf } from "./outputs.js";
import { nextSize } from "./position.js";
import { busyUntil, watchProgress } from "./progress.js";
import { watchSaving } from "./saving.js";
import { watchFullScreen } from "./stage.js";
import { change, currentCall, goTo, onCall } from "./state.js";
import { callOfTab, watchTabs } from "./tabs.js";
import { watchTrying } from "./trying.js";
import { controlWords, pageLanguage, switchLanguage, translatePage } from "./words.js";

const commandLine = byId("command", HTMLInputElement);

/** @param {Call} call */
function commandFor(call) {
  if (printsText(call)) return stillOf(call);
  return outputOf(isAboutAnswers(call) && call.args.length > 1 ? "table" : "png", pictureCall(call), call).call;
}

/** @param {Call} call */
async function follow(call) {
  fillForm(call);
  byId("replay", HTMLInputElement).checked = call.command === "draw";
  commandLine.value = `boardfig ${commandFor(call)}`;
  await busyUntil(Promise.all([markAnswers(call), isAboutAnswers(call) || drawFigure(call)]));
}

function followAddress() {
  dropTyping();
  const call = callInAddress();
  if (call) goTo(call, true);
  else change(callOfTab("tromino"), true);
}

function watchEdges() {
  byId("language", HTMLElement).addEventListener("click", () => {
    switchLanguage();
    translatePage();
    controls.speak(controlWords());
    goTo(currentCall().with("lang", pageLanguage() === "zh" ? "zh" : ""));
  });
  commandLine.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) goTo(Call.parse(commandLine.value));
  });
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
watchBoard(standingCall);
watchTrying();
watchAnswers();
watchSaving();
watchProgress();
watchFullScreen();
watchEdges();
onCall(follow);
onAddressChange(followAddress);
followAddress();

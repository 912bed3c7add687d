// The command lines at the foot of the page. The command refuses settings that suit none of its
// outputs, so those for all the steps stand in a second line, which makes the GIF or the frames.

import { byId } from "../../../assets/web/dom.js";
import { Call } from "./call.js";
import { outputOf, printsText, settingsOfRun, stillOf, unsolvable } from "./outputs.js";
import { currentCall, goTo } from "./state.js";

const pictureLine = byId("command", HTMLInputElement);
const runLine = byId("run-command", HTMLInputElement);

/**
 * The call that each line shows, before any edit.
 * @type {Map<HTMLInputElement, Call>}
 */
const shownIn = new Map();

/**
 * @param {Call} picture the call of what is on the stage
 * @param {Call} whole the same, with all of a class's files
 */
export function showCommands(picture, whole) {
  const kind = picture === whole ? "png" : "table";
  shownIn.set(pictureLine, printsText(whole) ? stillOf(whole) : outputOf(kind, picture, whole).call);
  shownIn.set(runLine, outputOf(picture.has("fps") ? "frames" : "gif", picture).call);
  for (const [line, call] of shownIn) line.value = `boardfig ${call}`;
  runLine.hidden = byId("copy-run-command", HTMLElement).hidden = !whole.has(...settingsOfRun(whole));
}

/**
 * Goes to a line's call. Unless that is of something else, it keeps the files and flags that the line did not show.
 * @param {Call} typed
 * @param {Call} shown
 */
function enter(typed, shown) {
  const old = currentCall();
  const isOther = typed.command !== shown.command || String(typed.args) !== String(shown.args);
  if (isOther || unsolvable.has(old)) return goTo(typed);
  const unshown = old.flags.filter(([name]) => !shown.has(name) && !typed.has(name));
  return goTo(new Call(old.command, old.args, [...typed.flags, ...unshown]));
}

export function watchCommands() {
  for (const line of [pictureLine, runLine]) {
    line.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) enter(Call.parse(line.value), shownIn.get(line) ?? currentCall());
    });
  }
}

// The command lines at the foot of the page. The first makes the picture. The command rejects a flag that
// applies to none of its outputs, so animation flags go in a second line, which makes the GIF or the frames.

import { byId } from "../../../assets/web/dom.js";
import { Call } from "./call.js";
import { outputOf, printsText, animationFlags, stillOf, unsolvable } from "./outputs.js";
import { currentCall, goTo } from "./state.js";

const pictureLine = byId("command", HTMLInputElement);
const stepsLine = byId("steps-command", HTMLInputElement);

/**
 * The call that each line shows, before any edit.
 * @type {Map<HTMLInputElement, Call>}
 */
const shownIn = new Map();

/**
 * @param {Call} picture the call for the picture in the preview
 * @param {Call} whole the same call with all its files, if it checks a whole class
 */
export function showCommands(picture, whole) {
  const kind = picture === whole ? "png" : "table";
  shownIn.set(pictureLine, printsText(whole) ? stillOf(whole) : outputOf(kind, picture, whole).call);
  shownIn.set(stepsLine, outputOf(picture.has("fps") ? "frames" : "gif", picture).call);
  for (const [line, call] of shownIn) line.value = `boardfig ${call}`;
  stepsLine.hidden = byId("copy-steps-command", HTMLElement).hidden = !whole.has(...animationFlags(whole));
}

/**
 * Goes to the call that the user typed in a line. If its command and arguments are unchanged,
 * the files and flags that the line did not show are kept.
 * @param {Call} typed
 * @param {Call} shown
 */
function enter(typed, shown) {
  const old = currentCall();
  const isOther = typed.command !== shown.command || String(typed.args) !== String(shown.args);
  if (isOther || unsolvable.has(old)) return goTo(typed, false, { typed: true });
  const unshown = old.flags.filter(([name]) => !shown.mentions(name) && !typed.mentions(name));
  return goTo(new Call(old.command, old.args, [...typed.flags, ...unshown]), false, { typed: true });
}

export function watchCommands() {
  for (const line of [pictureLine, stepsLine]) {
    line.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) enter(Call.parse(line.value), shownIn.get(line) ?? currentCall());
    });
  }
}

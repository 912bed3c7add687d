// The command lines at the foot of the page. The command refuses settings that suit none of its
// outputs, so those for all the steps stand in a second line, which makes the GIF or the frames.

import { byId } from "../../../assets/web/dom.js";
import { Call } from "./call.js";
import { outputOf, printsText, settingsOfRun, stillOf } from "./outputs.js";
import { currentCall, goTo } from "./state.js";

const pictureLine = byId("command", HTMLInputElement);
const runLine = byId("run-command", HTMLInputElement);

/**
 * @param {Call} picture the call of what is on the stage
 * @param {Call} whole the same, with all of a class's files
 */
export function showCommands(picture, whole) {
  const kind = picture === whole ? "png" : "table";
  pictureLine.value = `boardfig ${printsText(whole) ? stillOf(whole) : outputOf(kind, picture, whole).call}`;
  runLine.value = `boardfig ${outputOf(picture.has("fps") ? "frames" : "gif", picture).call}`;
  runLine.hidden = byId("copy-run-command", HTMLElement).hidden = !whole.has(...settingsOfRun(whole));
}

/**
 * Has Enter go to a line's call, which keeps the flags that only the other line shows.
 * @param {HTMLInputElement} line
 * @param {(call: Call) => string[]} notShown
 */
function watchLine(line, notShown) {
  line.addEventListener("keydown", ({ key, isComposing }) => {
    if (key !== "Enter" || isComposing) return;
    const [old, typed] = [currentCall(), Call.parse(line.value)];
    const sameRun = typed.command === old.command && String(typed.args) === String(old.args);
    const kept = old.flags.filter(([name]) => sameRun && notShown(old).includes(name) && !typed.has(name));
    goTo(new Call(typed.command, typed.args, [...typed.flags, ...kept]));
  });
}

export function watchCommands() {
  watchLine(pictureLine, settingsOfRun);
  watchLine(runLine, (call) => (call.has("sheet") ? ["sheet", "columns"] : ["step"]));
}

// Loads a style file. Its flags are copied into the call, so that a link works without the file.

import { byId } from "../../../assets/web/dom.js";
import { Call } from "./call.js";
import { viewer } from "./engine.js";
import { markInvalid } from "./fields.js";
import { stillOf } from "./outputs.js";
import { showError } from "./preview.js";
import { currentCall, goTo } from "./state.js";

const COLORS = ["colors", "squares", "accent", "background"];

let loadedStyle = "";
/**
 * For each command, the flags that came from the last style file. The next style file replaces them.
 * @type {Map<string, string[]>}
 */
const styleGave = new Map();
/** The commands to which the loaded style has been applied. */
const styledCommands = new Set();

/**
 * Returns a tab's call with the loaded style, unless that has already been applied to it.
 * @param {Call} call
 */
export function inLoadedStyle(call) {
  return loadedStyle && !styledCommands.has(call.command) ? call.with("style", loadedStyle) : call;
}

/**
 * Returns the call in another theme. A grey theme removes the style file's colours, as on the command line.
 * @param {Call} call
 * @param {string} theme
 */
export function inTheme(call, theme) {
  const isGrey = theme === "print" || theme === "outline";
  const fromStyle = call.flags
    .filter((flag) => styleGave.get(call.command)?.includes(String(flag)))
    .map(([name]) => name);
  return call.with("theme", theme).without(...fromStyle.filter((name) => isGrey && COLORS.includes(name)));
}

/**
 * Replaces --style in the call with the flags in that file, and goes to the result.
 * @param {Call} call
 */
export async function takeStyle(call) {
  const earlier = styleGave.get(call.command) ?? [];
  const own = new Call(
    call.command,
    call.args,
    call.flags.filter((flag) => !earlier.includes(String(flag))),
  );
  const reply = await viewer.ask("style", stillOf(own).with("format", "svg"));
  if (!reply || call !== currentCall()) return;
  if (reply.error) {
    markInvalid("--style");
    return showError(reply.error);
  }
  const { flags } = Call.of(reply.style);
  loadedStyle = call.get("style");
  styledCommands.add(call.command);
  styleGave.set(call.command, flags.map(String));
  await goTo(new Call(call.command, call.args, [...own.without("style").flags, ...flags]), true);
}

export function watchStyle() {
  byId("style-file", HTMLElement).addEventListener("change", () => {
    loadedStyle = "";
    styledCommands.clear();
  });
}

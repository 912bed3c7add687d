// A style file's flags are written into the call, so that its address needs no file.

import { byId } from "../../../assets/web/dom.js";
import { Call } from "./call.js";
import { viewer } from "./engine.js";
import { blame } from "./fields.js";
import { stillOf } from "./outputs.js";
import { showRefusal } from "./stage.js";
import { currentCall, goTo } from "./state.js";

const COLORS = ["colors", "squares", "accent", "background"];

let loadedStyle = "";
/**
 * By command, the flags that a style last gave, which the next one replaces.
 * @type {Map<string, string[]>}
 */
const styleGave = new Map();
/** The commands that have taken the loaded style. */
const styledCommands = new Set();

/**
 * Returns a tab's call with the loaded style, unless it has had that.
 * @param {Call} call
 */
export function inLoadedStyle(call) {
  return loadedStyle && !styledCommands.has(call.command) ? call.with("style", loadedStyle) : call;
}

/**
 * Returns the call in another theme. One of greys drops the style's colours, as on the command line.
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
 * Goes on to the call that has the style's flags in place of its file.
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
  if (reply.refusal) {
    blame("--style");
    return showRefusal(reply.refusal);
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

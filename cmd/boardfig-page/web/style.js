// The style file is a layer under the call. The call only names it, with --style, and the engine applies it.
// This module asks the engine what the style gives, so that the controls can show that.

import { Call } from "./call.js";
import { viewer } from "./engine.js";
import { filesVersion } from "./files.js";
import { stillOf } from "./outputs.js";

/** @type {{ key: string, flags: import("./messages.js").StyleFlag[] }} */
let knownStyle = { key: "", flags: [] };

/**
 * Finds out which flags a call takes from its style file, and reports whether that is news.
 * If the file has a mistake, drawing the call reports it.
 * @param {Call} call
 */
export async function readStyle(call) {
  const question = stillOf(call).without("step");
  const key = `${filesVersion()} ${question}`;
  if (!call.has("style") || key === knownStyle.key) return false;
  const reply = await viewer.ask("style", question);
  if (reply) knownStyle = { key, flags: reply.style ?? [] };
  return reply !== null;
}

/**
 * Returns the flags that a call takes from its style file, as a call without a command.
 * @param {Call} call
 */
export function styleOf(call) {
  const taken = knownStyle.flags.filter(({ name, overridden }) => !overridden && !call.mentions(name));
  return Call.of(call.has("style") ? taken.flatMap(({ name, values }) => values.map((v) => `--${name}=${v}`)) : []);
}

/**
 * Returns the call with the flags that it takes from its style file.
 * @param {Call} call
 */
export function withStyle(call) {
  return new Call(call.command, call.args, [...styleOf(call).flags, ...call.flags]);
}

/**
 * Returns the call with a flag at its usual value. Leaving the flag out does that, unless the style sets it.
 * @param {Call} call
 * @param {string} flag
 * @param {string | false} usual
 */
export function withUsual(call, flag, usual) {
  const isInStyle = call.has("style") && knownStyle.flags.some(({ name }) => name === flag);
  return isInStyle ? call.withExactly(flag, [usual]) : call.without(flag);
}

// Puts the small files that a call needs into its address, so that a link or a reload brings them.
// Each is a flag that only an address has: --file CONTENT:NAME, with the content in base64url.
// The name comes last, so that a link which has been cut short loses the file instead of changing it.

import { filesOf, isChecksumFile, keepFile } from "./files.js";
import { say } from "./words.js";

/** @typedef {import("./call.js").Call} Call */

const MOST_BYTES_IN_LINK = 32 << 10;

/**
 * Stores the file of a flag such as --style or --board, and returns the name to use for it in a call.
 * @param {string} name
 * @param {Blob} file
 */
export async function keepForLink(name, file) {
  const bytes = file.size <= MOST_BYTES_IN_LINK ? await file.arrayBuffer().catch(() => null) : null;
  if (!bytes) return keepFile(name, file);
  return keepBytes(name, new Uint8Array(bytes));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function keepBytes(name, bytes) {
  const base64 = btoa(String.fromCharCode(...bytes));
  const inLink = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return keepFile(name, new Blob([bytes]), { inLink, text: new TextDecoder().decode(bytes) });
}

/**
 * Returns the call as an address holds it.
 * @param {Call} call
 */
export function withLinkedFiles(call) {
  const linked = filesOf(call).filter(([, { inLink }]) => inLink !== null);
  return call.with("file", ...linked.map(([name, { inLink }]) => `${inLink}:${name}`));
}

/**
 * Stores the files in an address's call, and returns the call without them.
 * @param {Call} call
 */
export function takeLinkedFiles(call) {
  for (const value of call.all("file")) {
    const [, inLink, name] = /^([\w-]*):(.+)$/s.exec(value) ?? [];
    if (!name || inLink.length % 4 === 1) continue; // the link is damaged, and the call will ask for the file
    const bytes = Uint8Array.from(atob(inLink.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    keepBytes(name, bytes);
  }
  return call.without("file");
}

/**
 * Returns a sentence that names the files which must be sent with a call's link, or "" if there are none.
 * @param {Call} call
 */
export function whatTheLinkLacks(call) {
  const lacking = filesOf(call).filter(([name, { inLink }]) => inLink === null && !isChecksumFile(name));
  if (lacking.length === 0) return "";
  return lacking.length === 1 ? say("link lacks file", lacking[0][0]) : say("link lacks files", lacking.length);
}

// Stores the user's files, and reads those that a call names.

import { setup } from "./setup.js";

/**
 * A file with its name or path. The file is null if the browser lists it, but cannot open it.
 * @typedef {[name: string, file: Blob | null]} NamedFile
 */

/**
 * @typedef {object} StoredFile
 * @property {Blob | null} content
 * @property {string} text the content of a file that an address holds, by which a style names other files
 * @property {string | null} inLink the content as an address holds it, or null if it is left out of addresses
 */

/**
 * The files that the user has given, by their names in calls. A later file may take the name of an earlier one,
 * so each version of this map is kept for the history entries that were made with it.
 * @type {Map<string, StoredFile>}
 */
let given = new Map();
/** @type {Map<string, Map<string, StoredFile>>} */
const versions = new Map();
/** The name of the current version, or "" if the files have changed since it was last asked for. */
let version = "";

/** Returns a name for the files as they are now. It changes whenever a file is added or replaced. */
export function filesVersion() {
  if (!version) {
    version = `${performance.timeOrigin}+${versions.size}`; // the history outlives a reload, but the files do not
    versions.set(version, given);
  }
  return version;
}

/**
 * @param {string} name
 * @param {StoredFile} file
 */
function store(name, file) {
  if (given.get(name) === file) return;
  if (version) given = new Map(given);
  version = "";
  given.set(name, file);
}

/**
 * Gives each name the file that it had in an earlier version.
 * @param {string} earlier
 */
export function restoreFiles(earlier) {
  for (const [name, file] of versions.get(earlier) ?? []) store(name, file);
}

/**
 * Stores a file, and returns the name to use for it in a call.
 * @param {string} name
 * @param {Blob | null} content
 * @param {Pick<StoredFile, "inLink" | "text">} linked
 */
export function keepFile(name, content, { inLink, text } = { inLink: null, text: "" }) {
  const safe = name.startsWith("-") ? `./${name}` : name; // or it would be a flag
  if (inLink === null || inLink !== given.get(safe)?.inLink) store(safe, { content, inLink, text });
  return safe;
}

/**
 * Returns the name, with a number added if it is already taken.
 * @param {string} name
 * @param {Set<string>} taken
 */
export function freeName(name, taken) {
  let free = name;
  for (let n = 2; taken.has(free); n++) free = name.replace(/(\.[^./]*)?$/, ` (${n})$1`);
  return free;
}

/** @param {string} name */
export function hasFile(name) {
  return given.has(name);
}

/** @param {string} name */
export function storedFile(name) {
  return given.get(name);
}

/**
 * Reports whether a file is the hidden list of checksums by which check recognises its own outputs.
 * @param {string} path
 */
export function isChecksumFile(path) {
  return path.split("/").at(-1) === setup.checksumFile;
}

/**
 * Returns the files that a call or its style names, and the files of checksums in their folders.
 * @param {import("./call.js").Call} call
 */
export function filesOf(call) {
  const words = new Set(call.words());
  const checksums = new Set([...words].map((name) => name.replace(/[^/]*$/, setup.checksumFile)));
  const style = given.get(call.get("style"))?.text ?? "";
  const isInStyle = (/** @type {string} */ name) => name.includes(".") && style.includes(name);
  return [...given].filter(([name]) => words.has(name) || checksums.has(name) || isInStyle(name));
}

/**
 * Reads a file for the engine. That is done on this thread, since a WebKit worker at a file: address cannot.
 * @param {[name: string, file: StoredFile]} named
 * @returns {Promise<import("./messages.js").Input>}
 */
export async function readInput([name, file]) {
  if (file.content && file.content.size > setup.mostInputBytes) return [name, "too large"];
  const bytes = await file.content?.arrayBuffer().catch(() => null);
  // Keep a copy, so that what is saved later matches what was shown even if the file changes on disk.
  if (file.content instanceof File) file.content = bytes ? new Blob([bytes]) : null;
  return [name, bytes ? new Uint8Array(bytes) : "unreadable"];
}

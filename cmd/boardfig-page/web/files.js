// Stores the user's files, and reads those that a call names.

import { setup } from "./setup.js";

/**
 * A file with its name or path. The file is null if the browser lists it, but cannot open it.
 * @typedef {[name: string, file: Blob | null]} NamedFile
 */

/**
 * The files that the user has given, by their names in calls.
 * @type {Map<string, Blob | null>}
 */
const given = new Map();
let changes = 0;

/** Returns a number that changes whenever a file is added or replaced. */
export function filesVersion() {
  return changes;
}

/**
 * Stores a file, and returns the name to use for it in a call.
 * @param {string} name
 * @param {Blob | null} file
 */
export function keepFile(name, file) {
  const safe = name.startsWith("-") ? `./${name}` : name; // or it would be a flag
  given.set(safe, file);
  changes++;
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

/**
 * Reports whether a file is the hidden list of checksums by which check recognises its own outputs.
 * @param {string} path
 */
export function isChecksumFile(path) {
  return path.split("/").at(-1) === setup.checksumFile;
}

/**
 * Returns the files that a call names, and the files of checksums in their folders.
 * @param {import("./call.js").Call} call
 * @returns {NamedFile[]}
 */
export function filesOf(call) {
  const words = new Set(call.words());
  const checksums = new Set([...words].map((name) => name.replace(/[^/]*$/, setup.checksumFile)));
  return [...given].filter(([name]) => words.has(name) || checksums.has(name));
}

/**
 * Reads a file for the engine. That is done on this thread, since a WebKit worker at a file: address cannot.
 * @param {NamedFile} named
 * @returns {Promise<import("./messages.js").Input>}
 */
export async function readInput([name, file]) {
  if (file && file.size > setup.mostInputBytes) return [name, "too large"];
  const bytes = await file?.arrayBuffer().catch(() => null);
  // Keep a copy, so that what is saved later matches what was shown even if the file changes on disk.
  if (file instanceof File && given.get(name) === file) given.set(name, bytes ? new Blob([bytes]) : null);
  return [name, bytes ? new Uint8Array(bytes) : "unreadable"];
}

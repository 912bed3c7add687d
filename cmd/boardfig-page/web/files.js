import { say } from "./words.js";

// The reader needs several times a file's size in memory.
const MOST_MEGABYTES = 64;

/**
 * The files that the user has given, by the names that calls know them by.
 * @type {Map<string, Blob>}
 */
const given = new Map();
let changes = 0;

/** Returns a number that differs whenever a file may. */
export function filesVersion() {
  return changes;
}

/**
 * Keeps a file, and returns its name in a call. It throws a RangeError that says why if it cannot.
 * @param {string} name
 * @param {Blob} file
 */
export function keepFile(name, file) {
  if (file.size > MOST_MEGABYTES << 20) throw new RangeError(say("file too large", name, MOST_MEGABYTES));
  const safe = name.startsWith("-") ? `./${name}` : name; // or it would be a flag
  given.set(safe, file);
  changes++;
  return safe;
}

/** @param {string} name */
export function hasFile(name) {
  return given.has(name);
}

/**
 * Returns the files that a call names.
 * @param {import("./call.js").Call} call
 * @returns {[string, Blob][]}
 */
export function filesOf(call) {
  const words = new Set(call.words());
  return [...given].filter(([name]) => words.has(name));
}

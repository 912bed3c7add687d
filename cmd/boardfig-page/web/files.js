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

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const inside = [];
  for (let known = -1; known < inside.length;) {
    // a reader gives a hundred at a time
    known = inside.length;
    inside.push(...(await new Promise((resolve, reject) => reader.readEntries(resolve, reject))));
  }
  const wanted = inside.filter(({ name }) => !/^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx)$)/i.test(name));
  return (await Promise.all(wanted.map(filesUnder))).flat();
}

/**
 * Returns the files that were dropped or pasted, with those in and under any folder. Where the
 * browser does not let a folder be read, the folder itself is among them, and is reported.
 * @param {DataTransfer} transfer
 * @returns {Promise<[string, File][]>}
 */
export async function filesIn(transfer) {
  const found = [...transfer.items].map((item) => {
    const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
    /** @type {[string, File][]} */
    const itself = file ? [[file.name, file]] : [];
    return entry?.isDirectory ? filesUnder(entry).catch(() => itself) : itself;
  });
  return (await Promise.all(found)).flat();
}

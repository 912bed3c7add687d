// Files that are dropped or pasted. Chromium lets a page at a file: address read a folder only
// by its handle, and other browsers only by its entry.

/** @typedef {FileSystemEntry | FileSystemHandle} Item */

const CLUTTER = /^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx)$)/i;

/**
 * Returns a file's content, or what a folder holds.
 * @param {Item} item
 * @returns {Promise<File | Item[]>}
 */
async function opened(item) {
  /** @type {Item[]} */
  const inside = [];
  if ("kind" in item) {
    if (item instanceof FileSystemFileHandle) return item.getFile();
    for await (const handle of /** @type {FileSystemDirectoryHandle} */ (item).values()) inside.push(handle);
    return inside;
  }
  if (item.isFile)
    return new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (item).file(resolve, reject));
  const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
  // A reader gives a hundred at a time.
  for (let known = -1; known < inside.length;) {
    known = inside.length;
    inside.push(...(await new Promise((resolve, reject) => reader.readEntries(resolve, reject))));
  }
  return inside;
}

/**
 * @param {Item} item
 * @param {string} path
 * @returns {Promise<[string, File][]>}
 */
async function filesUnder(item, path) {
  const content = await opened(item);
  if (content instanceof File) return [[path, content]];
  const wanted = content.filter(({ name }) => !CLUTTER.test(name));
  return (await Promise.all(wanted.map((inner) => filesUnder(inner, `${path}/${inner.name}`)))).flat();
}

/**
 * @param {DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle> }} item
 * @returns {Promise<[string, File][]>}
 */
async function filesOfItem(item) {
  const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
  if (entry?.isDirectory) return filesUnder((await item.getAsFileSystemHandle?.()) ?? entry, entry.name);
  return file ? [[file.name, file]] : [];
}

/**
 * Returns the files, with those in and under any folder, by their names. It fails rather than leave one out.
 * @param {DataTransfer} transfer
 */
export async function filesIn(transfer) {
  return (await Promise.all([...transfer.items].map(filesOfItem))).flat();
}

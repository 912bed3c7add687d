// Files that are dropped, pasted or chosen, including everything inside a folder.

import { byId } from "../../../assets/web/dom.js";
import { isChecksumFile } from "./files.js";

/** @typedef {import("./files.js").NamedFile} NamedFile */

// Hidden and system files, which the command also skips in a folder.
const CLUTTER = /\/(\.|~\$|(thumbs\.db|desktop\.ini|__macosx)(\/|$))/i;

/** @param {string} path */
const isClutter = (path) => CLUTTER.test(path) && !isChecksumFile(path);

// At a file: address, Chromium can list a folder only if it is dropped on a folder input.
// So in that case such an input covers the page while files are dragged over it.
const NEEDS_DROP_ZONE = location.protocol === "file:" && "chrome" in window;
const dropZone = byId("drop-zone", HTMLInputElement);

/**
 * @param {FileSystemEntry} entry
 * @param {string} path
 * @returns {Promise<NamedFile[]>}
 */
async function filesUnder(entry, path) {
  if (isClutter(path)) return [];
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [[path, await new Promise((resolve) => file.file(resolve, () => resolve(null)))]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const inside = [];
  // readEntries returns at most a hundred entries at a time.
  for (let known = -1; known < inside.length;) {
    known = inside.length;
    inside.push(...(await new Promise((resolve, reject) => reader.readEntries(resolve, reject))));
  }
  return (await Promise.all(inside.map((inner) => filesUnder(inner, `${path}/${inner.name}`)))).flat();
}

/**
 * @param {DataTransferItem} item
 * @returns {Promise<NamedFile[]>}
 */
async function filesOfItem(item) {
  const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
  if (entry?.isDirectory) return filesUnder(entry, entry.name);
  return file ? [[file.name, file]] : [];
}

/**
 * Returns the files of a drop or a paste. If a folder cannot be listed it returns none, so that
 * some of a class's files are never mistaken for all of them.
 * @param {DataTransfer} transfer
 */
export async function filesIn(transfer) {
  return (await Promise.all([...transfer.items].map(filesOfItem)).catch(() => [])).flat();
}

/**
 * Takes the files out of an input, so that choosing them again reads them again.
 * @param {HTMLInputElement} input
 */
function filesChosen(input) {
  /** @type {NamedFile[]} */
  const files = [...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);
  input.value = "";
  return files.filter(([path]) => !isClutter(path));
}

/** @param {(files: NamedFile[]) => void} take is called with an empty list if there was nothing to read */
export function watchFiles(take) {
  for (const kind of ["files", "folder"]) {
    const input = byId(`answer-${kind}`, HTMLInputElement);
    byId(`choose-${kind}`, HTMLElement).addEventListener("click", () => input.click());
    input.addEventListener("change", () => take(filesChosen(input)));
  }
  // An empty folder is reported as "cancel".
  for (const type of ["change", "cancel"]) dropZone.addEventListener(type, () => take(filesChosen(dropZone)));

  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files") ?? false;
  document.addEventListener("dragenter", (event) => (dropZone.hidden = !(NEEDS_DROP_ZONE && hasFiles(event))));
  document.addEventListener("dragleave", (event) => (dropZone.hidden ||= !event.relatedTarget));
  document.addEventListener("dragover", (event) => {
    if (hasFiles(event) && event.target !== dropZone) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    setTimeout(() => (dropZone.hidden = true)); // after it has received the drop
    const { items } = event.dataTransfer;
    // Leave only a single folder to the input: given several, it would silently take just the first.
    if (event.target === dropZone && items.length === 1 && items[0].webkitGetAsEntry()?.isDirectory) return;
    event.preventDefault();
    filesIn(event.dataTransfer).then(take);
  });
}

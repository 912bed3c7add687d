// The buttons that save files and copy to the clipboard.

import { byId, make } from "../../../assets/web/dom.js";
import { addressOf } from "./address.js";
import { isAboutAnswers, notesOfMarking, pictureCall } from "./answers.js";
import { writer } from "./engine.js";
import { whatTheLinkLacks } from "./link.js";
import { outputOf } from "./outputs.js";
import { showNotes, showError } from "./preview.js";
import { currentCall } from "./state.js";
import { say } from "./words.js";

/**
 * For each kind of output, the call that is being saved.
 * @type {Map<string, import("./call.js").Call>}
 */
const beingSaved = new Map();

/**
 * Asks the engine for a kind of output of the current call, even if its picture is too large to show.
 * Resolves to null if no file is written.
 * @param {string} kind
 */
async function written(kind) {
  const call = currentCall();
  const output = outputOf(kind, pictureCall(call), call);
  const aboutVerdicts = notesOfMarking();
  const reply = await writer.ask("run", output.call, { zip: output.zip, kept: true });
  if (reply?.error || reply?.data.size === 0) showError(reply.error || reply.notes.at(0) || "", reply.needsFont);
  if (!reply?.data.size) return null;
  // The verdicts are on the screen already. Whatever else is said of a class is about its pictures.
  const warnings = kind === "feedback" ? reply.notes.filter((note) => !aboutVerdicts.has(note)) : [];
  const notes = isAboutAnswers(call) ? [] : reply.notes;
  return { name: output.name, data: reply.data, notes, warnings, needsFont: reply.needsFont };
}

/**
 * Saves a kind of output of the current call, unless just that is being saved already.
 * @param {string} kind
 */
async function save(kind) {
  const call = currentCall();
  if (beingSaved.get(kind) === call) return;
  beingSaved.set(kind, call);
  const file = await written(kind);
  if (beingSaved.get(kind) === call) beingSaved.delete(kind);
  if (!file) return;
  const link = make("a", "");
  link.href = URL.createObjectURL(file.data);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  if (file.warnings.length === 0) return showNotes([say("saved", file.name), ...file.notes]);
  showError([say("saved with warnings", file.name), ...file.warnings].join("\n"), file.needsFont);
}

/** @param {() => Promise<boolean | void>} put resolves to false if the note “Copied” is not to be shown */
async function copy(put) {
  try {
    if ((await put()) !== false) showNotes([say("copied")], "good");
  } catch {
    showError(say("not copied"));
  }
}

/**
 * Copies text. A page on plain http has no navigator.clipboard, so there it uses execCommand.
 * @param {string} text
 */
async function copyText(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  if (!copied) throw new Error();
}

/** Copies the link. If it needs files that it does not hold, that is said in place of the usual note. */
async function copyLink() {
  const warning = whatTheLinkLacks(currentCall());
  await copyText(addressOf(currentCall()));
  if (warning) showNotes([warning]);
  return !warning;
}

/** Copies the PNG. Browsers allow that only right after a click, so the clipboard is given a promise of it. */
async function copyPicture() {
  const file = written("png");
  const picture = file.then((made) =>
    made ? new Blob([made.data], { type: "image/png" }) : Promise.reject(new Error()),
  );
  picture.catch(() => null); // the clipboard may never await it
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  } catch (error) {
    if (await file) throw error;
  }
  return (await file) !== null;
}

export function watchSaving() {
  for (const button of document.querySelectorAll("[data-save]")) {
    button.addEventListener("click", (event) => {
      const isSecondClick = event instanceof MouseEvent && event.detail > 1;
      if (!isSecondClick) save(button.getAttribute("data-save") ?? "");
    });
  }
  /** @type {(id: string, put: () => Promise<boolean | void>) => void} */
  const onClick = (id, put) => byId(id, HTMLElement).addEventListener("click", () => copy(put));
  onClick("copy-picture", copyPicture);
  onClick("copy-command", () => copyText(byId("command", HTMLInputElement).value));
  onClick("copy-steps-command", () => copyText(byId("steps-command", HTMLInputElement).value));
  onClick("copy-link", copyLink);
}

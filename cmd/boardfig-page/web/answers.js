// The tab that checks answers: takes them from the text box or from files, and picks the one to draw.

import { byId } from "../../../assets/web/dom.js";
import { filesIn, watchFiles } from "./dropped.js";
import { showCommands } from "./commands.js";
import { viewer } from "./engine.js";
import { clearFigure, drawFigure } from "./figure.js";
import { itemsOf, markInvalid } from "./fields.js";
import { filesVersion, freeName, hasFile, isChecksumFile, keepFile, storedFile } from "./files.js";
import { tidied } from "./hidden.js";
import { verdictsOf } from "./outputs.js";
import { showNotes, showError } from "./preview.js";
import { change, currentCall, goTo } from "./state.js";
import { callOfTab } from "./tabs.js";
import { showVerdicts } from "./verdicts.js";
import { pageLanguage, say } from "./words.js";

/** @typedef {import("./call.js").Call} Call */
/** @typedef {import("./files.js").NamedFile} NamedFile */

const PASTED = "answer.txt";
// A text box with many more characters than this stalls the page, so a longer paste is treated as a file.
const MOST_IN_BOX = 100_000;

const box = byId("answer", HTMLTextAreaElement);
/**
 * The text to show in the box for each answer that was typed or pasted.
 * @type {WeakMap<Blob, string>}
 */
const boxTexts = new WeakMap();
let boxTimer = 0;
let picked = 0;
let shownFile = "";
let latestMarking = 0;
/** @type {{ key: string, verdicts: import("./verdicts.js").Verdict[], notes: string[] }} */
let marked = { key: "", verdicts: [], notes: [] };

/** @param {Call} call */
export function isAboutAnswers(call) {
  return call.command === "check" || call.command === "draw";
}

/**
 * Returns the call for the picture on the screen. If the call has several files, only the selected one is drawn.
 * @param {Call} call
 */
export function pictureCall(call) {
  if (!isAboutAnswers(call) || call.args.length < 2) return call;
  return call.withArgs([call.args.find((name) => isNameOf(marked.verdicts[picked], name)) ?? call.args[0]]);
}

/** Returns what the command said while it gave the verdicts on the screen, without drawing any picture. */
export function notesOfMarking() {
  return new Set(marked.notes);
}

/**
 * Reports whether a verdict is for the named file. The command percent-encodes control characters in names.
 * @param {import("./verdicts.js").Verdict | undefined} verdict
 * @param {string} name
 */
function isNameOf(verdict, name) {
  return verdict?.file === name.replace(/[^ -\u{10ffff}]/gu, encodeURIComponent);
}

/** @param {Call} call */
function checksPastedText(call) {
  return isAboutAnswers(call) && String(call.args) === PASTED;
}

/**
 * Shows the verdicts on a call's files, and the picture of the selected one. Hides them if the call has no answers.
 * @param {Call} call
 */
export async function markAnswers(call) {
  const turn = ++latestMarking;
  const hasAnswers = isAboutAnswers(call) && call.args.some(hasFile);
  document.body.classList.toggle("awaits-answer", isAboutAnswers(call) && !hasAnswers);
  byId("verdicts", HTMLElement).hidden = !hasAnswers || call.has("unfinished");
  document.body.classList.toggle("has-class", hasAnswers && call.args.length > 1);
  if (!isAboutAnswers(call)) return;
  const pasted = checksPastedText(call) ? storedFile(PASTED)?.content : null;
  const text = (pasted && boxTexts.get(pasted)) ?? "";
  if (!boxTimer && box.value.trim() !== text.trim()) box.value = text;
  if (!hasAnswers) {
    clearFigure(call);
    return showNotes(call.args.length > 0 ? [say("files gone")] : []);
  }

  const judging = verdictsOf(call)
    .without("lang", "compare")
    .with("explain", call.has("explain") || "")
    .with("format", "json");
  const key = `${filesVersion()} ${pageLanguage()} ${judging}`;
  if (key !== marked.key) {
    // Remove the old verdicts now, so that they do not stay on the screen if this request fails or is stopped.
    byId("verdicts", HTMLElement).replaceChildren();
    const reply = await viewer.ask("run", judging);
    if (!reply || turn !== latestMarking) return;
    markInvalid(reply.flag);
    if (reply.error) return showError(reply.error);
    marked = {
      key,
      notes: reply.notes,
      verdicts: reply.text
        .trimEnd()
        .split("\n")
        .map((line) => ({ ...JSON.parse(line), unjudged: itemsOf(call, "pieces").includes("any") })),
    };
  }
  picked = Math.min(picked, marked.verdicts.length - 1);
  showCommands(pictureCall(call), call);
  const unmarked = call.args.filter((name) => !marked.verdicts.some((verdict) => isNameOf(verdict, name)));
  showVerdicts(marked.verdicts, unmarked, picked, (index) => {
    picked = index;
    goTo(currentCall().without("step"), true);
  });
  const verdict = marked.verdicts[picked];
  if (verdict.error || verdict.file !== shownFile) clearFigure(call);
  shownFile = verdict.file;
  if (!verdict.error) await drawFigure(pictureCall(call), true);
}

/**
 * Stores the files, and makes them the answers that the call checks.
 * @param {NamedFile[]} files
 * @param {boolean} transient
 */
function takeAnswers(files, transient = false) {
  const call = isAboutAnswers(currentCall()) ? currentCall() : callOfTab("check");
  const taken = new Set(call.flags.map(([, value]) => String(value))); // such as the problem's file
  const names = files.map(([name, file]) => {
    const own = freeName(name, taken);
    taken.add(own);
    return keepFile(own, file);
  });
  picked = 0;
  shownFile = "";
  change(call.withArgs(names.sort(new Intl.Collator(undefined, { numeric: true }).compare)).without("step"), transient);
}

/** @param {NamedFile[]} all */
function takeFiles(all) {
  for (const [name, file] of all) if (isChecksumFile(name)) keepFile(name, file);
  const files = all.filter(([name]) => !isChecksumFile(name));
  if (files.length === 0) return showError(say("no files"));
  takeAnswers(files);
}

/**
 * @param {string} text
 * @param {string} inBox what the box shows of it
 * @returns {NamedFile}
 */
function fileOfText(text, inBox) {
  const file = new Blob([text]);
  boxTexts.set(file, inBox);
  return [PASTED, file];
}

/** Checks the text in the box. Continuous typing makes one history entry. A blank box does not replace files. */
function takeBox() {
  clearTimeout(boxTimer);
  boxTimer = 0;
  const goingOn = checksPastedText(currentCall());
  if (!box.value.trim() && !goingOn) return;
  takeAnswers(box.value.trim() ? [fileOfText(box.value, box.value)] : [], goingOn);
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const transfer = event.clipboardData;
  const elsewhere = event.target instanceof Element && event.target.matches("input");
  if (!transfer || elsewhere) return;
  // A spreadsheet offers a picture of its cells beside their text.
  const text = transfer.getData("text/plain");
  if (event.target === box && text && text.length <= MOST_IN_BOX) return;
  event.preventDefault();
  if (!text) return filesIn(transfer).then(takeFiles);
  takeAnswers([fileOfText(text, text.length <= MOST_IN_BOX ? text : "")]);
}

export function watchAnswers() {
  box.addEventListener("input", () => {
    clearTimeout(boxTimer);
    boxTimer = setTimeout(takeBox, 250);
  });
  box.addEventListener("blur", () => boxTimer && takeBox());
  watchFiles(takeFiles);
  const replay = byId("replay", HTMLInputElement);
  replay.addEventListener("change", () => {
    change(tidied(currentCall(), currentCall().withCommand(replay.checked ? "draw" : "check"), false));
  });
  document.addEventListener("paste", onPaste);
}

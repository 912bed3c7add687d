// Changes the call when the user changes a control. fields.js explains how the markup links the two.

import { byId } from "../../../assets/web/dom.js";
import { applies, fields, itemsOf, valueIn } from "./fields.js";
import { freeName } from "./files.js";
import { tidied } from "./hidden.js";
import { keepForLink } from "./link.js";
import { resized } from "./position.js";
import { busyUntil } from "./progress.js";
import { change, currentCall } from "./state.js";
import { withStyle, withUsual } from "./style.js";
import { isTiling, withPieces } from "./tiling.js";

/** @typedef {import("./call.js").Call} Call */
/** @typedef {import("./fields.js").Field} Field */

const TYPING_PAUSE = 350;
let typingTimer = 0;
/**
 * The typing in progress. Continuous typing in one box is a single edit of the call, and one history entry.
 * @type {{ field: Field, before: Call, made: Call } | null}
 */
let typing = null;

/**
 * Returns the call with a control's current value.
 * @param {Field} field
 * @param {Call} call
 */
function edited(field, call) {
  const { flag = "", item, switches, arg } = field.dataset;
  if (switches) {
    const on = field.value.split(" ").filter(Boolean);
    return on.reduce((result, name) => result.with(name, true), call.without(...switches.split(" ")));
  }
  if (arg && field.closest(".size")) return resized(call, Number(arg), field.value.trim());
  if (arg) return withArgument(call, Number(arg), field.value.trim());
  if (flag === "pieces" && isTiling(call)) return withPieces(call, field.value.trim());
  if (field instanceof HTMLSelectElement) {
    return field.value
      ? call.with(flag, field.value)
      : withUsual(call, flag, field.selectedOptions[0].dataset.usual ?? "");
  }
  if (flag === "width" || flag === "height") return call.with(flag, field.value.trim()).without("cell");
  if (field.type !== "checkbox") return call.with(flag, flag === "caption" ? field.value : field.value.trim());
  if (item) return withItem(call, flag, item, field.checked);
  return field.checked ? call.with(flag, true) : withUsual(call, flag, false);
}

/**
 * Adds an item to a flag's list, or removes it. A list that came from the style becomes the call's own, but
 * without the items that are for other figures.
 * @param {Call} call
 * @param {string} flag
 * @param {string} item
 * @param {boolean} isIn
 */
function withItem(call, flag, item, isIn) {
  /** @type {(other: string) => boolean} */
  const suits = (other) => call.has(flag) || fields().some((box) => box.dataset.item === other && applies(box, call));
  const others = itemsOf(withStyle(call), flag).filter((other) => other && other !== item && suits(other));
  const list = [...others, ...(isIn ? [item] : [])].join(",");
  return list ? call.with(flag, list) : withUsual(call, flag, "");
}

/**
 * Gives a flag the file that was chosen for it, or removes its file. A board file replaces the call's size, holes
 * and blocked squares; when it is removed, the call takes the size that is shown.
 * @param {HTMLInputElement} field
 */
async function takeFile(field) {
  const [flag = "", file] = [field.dataset.flag, field.files?.[0]];
  const taken = new Set(currentCall().without(flag).words());
  const name = file ? await keepForLink(freeName(file.name, taken), file) : "";
  field.value = ""; // so that choosing the file again reads it again
  const before = currentCall();
  const size = file ? "" : byId("size", HTMLInputElement).value || "8";
  const call = flag === "board" ? resized(before.without("block", "hole", "seed"), 0, size) : before;
  await change(tidied(before, call.with(flag, name), keepsStep(field)));
}

/** @param {Field} field */
function keepsStep(field) {
  return field.closest("[data-keeps-step]") !== null;
}

/**
 * Sets an argument. Choosing another lesson or problem also resets the sizes and squares.
 * @param {Call} call
 * @param {number} index
 * @param {string} value
 */
function withArgument(call, index, value) {
  if (index > 0) return call.withArgs([...call.args.slice(0, index), value]);
  const range = value === "tromino" ? "1:8" : "4:10";
  return call.withArgs(call.command === "cost" ? [value, range] : [value]).without("k", "hole", "place", "show");
}

/** @param {Field} field */
function apply(field) {
  clearTimeout(typingTimer);
  /** @type {(call: Call) => boolean} */
  const says = (call) => field.type === "text" && field.value === valueIn(field, call);
  if (says(currentCall())) return;
  const goingOn = typing?.field === field && typing.made === currentCall() ? typing : null;
  const before = goingOn?.before ?? currentCall();
  const call = says(before) ? before : tidied(before, edited(field, before), keepsStep(field));
  if (String(call) === String(currentCall())) return;
  change(call, goingOn !== null);
  typing = field.type === "text" ? { field, before, made: currentCall() } : null;
}

/** Discards the typing in progress, which would otherwise be applied to a different call. */
export function dropTyping() {
  clearTimeout(typingTimer);
  typing = null;
  for (const field of fields()) delete field.dataset.typed;
}

export function watchForm() {
  for (const field of fields().filter(({ type }) => type !== "file")) {
    field.addEventListener("change", () => apply(field));
    if (field.type !== "text") continue;
    /** @param {Event} event */
    const typed = (event) => {
      clearTimeout(typingTimer);
      field.dataset.typed = "yes";
      const composing = event instanceof InputEvent && event.isComposing;
      if (!composing) typingTimer = setTimeout(() => apply(field), TYPING_PAUSE);
    };
    field.addEventListener("input", typed);
    field.addEventListener("compositionend", typed);
    field.addEventListener("blur", () => {
      if (field.dataset.typed) apply(field); // a box that is back at its first text has no change event
      dropTyping();
    });
  }
  for (const row of document.querySelectorAll(".file")) {
    const field = /** @type {HTMLInputElement} */ (row.querySelector("input"));
    const take = () => busyUntil(takeFile(field));
    field.addEventListener("change", take);
    row.querySelector(".choose")?.addEventListener("click", () => field.click());
    row.querySelector(".remove")?.addEventListener("click", take);
  }
  // A presentation remote must never change a menu, even while there are no steps to take its keys.
  document.addEventListener("keydown", (event) => {
    if (event.key.startsWith("Page") && event.target instanceof HTMLSelectElement) event.preventDefault();
  });
  byId("choose-font", HTMLElement).addEventListener("click", () => byId("font-file", HTMLElement).click());
}

// Changes the call when the user changes a control. fields.js explains how the markup links the two.

import { byId } from "../../../assets/web/dom.js";
import { applies, fields, flagsOf, itemsOf, valueIn } from "./fields.js";
import { freeName, keepFile } from "./files.js";
import { needsStep } from "./outputs.js";
import { rebased, resized } from "./position.js";
import { change, currentCall } from "./state.js";
import { inTheme } from "./style.js";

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
  if (flag === "theme") return inTheme(call, field.value);
  if (field instanceof HTMLSelectElement) return call.with(flag, field.value);
  if (field.type === "file") return withFile(call, flag, field.files?.[0]);
  if (flag === "width" || flag === "height") return call.with(flag, field.value.trim()).without("cell");
  if (field.type !== "checkbox") return call.with(flag, flag === "caption" ? field.value : field.value.trim());
  if (!item) return call.with(flag, field.checked || "");
  const others = itemsOf(call, flag).filter((other) => other !== item);
  return call.with(flag, [...others, ...(field.checked ? [item] : [])].join(","));
}

/**
 * Sets or removes a flag's file. A board file replaces the call's size and blocked squares;
 * when it is removed, the call takes the size that is shown.
 * @param {Call} call
 * @param {string} flag
 * @param {File | undefined} file
 */
function withFile(call, flag, file) {
  const name = file ? keepFile(freeName(file.name, new Set(call.without(flag).words())), file) : "";
  if (flag !== "board") return call.with(flag, name);
  const size = file ? "" : byId("size", HTMLInputElement).value || "8";
  return resized(call.without("block", "seed"), 0, size).with(flag, name);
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

/**
 * Removes the flags whose controls an edit has hidden, and the step if it no longer applies.
 * @param {Call} before
 * @param {Call} call
 * @param {boolean} keepsStep
 */
export function tidied(before, call, keepsStep) {
  /** @type {(call: Call) => string[]} */
  const offered = (of) =>
    fields()
      .filter((field) => applies(field, of))
      .flatMap(flagsOf);
  let result = keepsStep && (call.get("step") !== "last" || needsStep(call)) ? call : call.without("step");
  // Dropping one flag may hide the controls of others.
  for (let count = -1; count !== result.flags.length;) {
    count = result.flags.length;
    const still = offered(result);
    result = result.without(...offered(before).filter((flag) => !still.includes(flag)));
  }
  if (result.has("double") !== before.has("double")) result = result.without("place");
  return rebased(before, result);
}

/** @param {Field} field */
function apply(field) {
  clearTimeout(typingTimer);
  /** @type {(call: Call) => boolean} */
  const says = (call) => field.type === "text" && field.value === valueIn(field, call);
  if (says(currentCall())) return;
  const goingOn = typing?.field === field && typing.made === currentCall() ? typing : null;
  const before = goingOn?.before ?? currentCall();
  const call = says(before)
    ? before
    : tidied(before, edited(field, before), field.closest("[data-keeps-step]") !== null);
  if (field.type === "file" || String(call) !== String(currentCall())) {
    change(call, goingOn !== null);
    typing = field.type === "text" ? { field, before, made: currentCall() } : null;
  }
  if (field.type === "file") field.value = ""; // so that choosing it again reads it again
}

/** Discards the typing in progress, which would otherwise be applied to a different call. */
export function dropTyping() {
  clearTimeout(typingTimer);
  typing = null;
  for (const field of fields()) delete field.dataset.typed;
}

export function watchForm() {
  for (const field of fields()) {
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
    row.querySelector(".choose")?.addEventListener("click", () => field.click());
    row.querySelector(".remove")?.addEventListener("click", () => apply(field));
  }
  byId("choose-font", HTMLElement).addEventListener("click", () => byId("font-file", HTMLElement).click());
}

// A control says in its attributes which part of the call it stands for:
//
//   data-flag="theme"           a flag's value, or as a checkbox the switch itself
//   data-flag with data-item    one item of a flag's list
//   data-switches="tree sheet"  a choice among switches, whose value lists those that are on
//   data-arg="0"                an argument
//
// Anything with data-when is shown only while one of its conditions holds: "queens+!all" is
// the command queens without the flag --all. What data-look holds leaves the step as it is.

import { byId } from "../../../assets/web/dom.js";
import { keepFile } from "./files.js";
import { needsStep } from "./outputs.js";
import { rebased, resized } from "./position.js";
import { change, currentCall } from "./state.js";

/** @typedef {import("./call.js").Call} Call */
/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

const TYPING_PAUSE = 350;
let typingTimer = 0;

/** @returns {Field[]} */
function fields() {
  return [...document.querySelectorAll("[data-flag], [data-switches], [data-arg]")].map(
    (e) => /** @type {Field} */ (e),
  );
}

/**
 * @param {string} conditions
 * @param {Call} call
 */
function holds(conditions, call) {
  /** @type {(fact: string) => boolean} */
  const isTrue = (fact) => {
    if (fact.startsWith("!")) return !isTrue(fact.slice(1));
    const [name, value] = fact.split("=");
    if (value) return name === "0" ? call.args[0] === value : itemsOf(call, name).includes(value);
    return call.command === name || call.has(name);
  };
  return conditions.split(" ").some((condition) => condition.split("+").every(isTrue));
}

/**
 * @param {Element | null} element
 * @param {Call} call
 * @returns {boolean}
 */
function applies(element, call) {
  const conditional = element?.closest("[data-when]");
  if (!conditional) return true;
  return holds(conditional.getAttribute("data-when") ?? "", call) && applies(conditional.parentElement, call);
}

/**
 * @param {Call} call
 * @param {string} flag
 */
function itemsOf(call, flag) {
  return call.all(flag).flatMap((list) => list.split(/[, ]+/));
}

/** @param {Field} field */
function flagsOf({ dataset }) {
  return (dataset.flag ?? dataset.switches)?.split(" ") ?? [];
}

/**
 * @param {Field} field
 * @param {Call} call
 */
function valueIn({ dataset: { flag, switches, arg } }, call) {
  if (switches)
    return switches
      .split(" ")
      .filter((name) => call.has(name))
      .join(" ");
  if (flag) return call.get(flag);
  return call.args[Number(arg)] ?? (call.has("k") ? String(2 ** Number(call.get("k"))) : "");
}

/**
 * Makes the controls show a call.
 * @param {Call} call
 */
export function fillForm(call) {
  for (const element of document.querySelectorAll("[data-when]")) {
    element.toggleAttribute("hidden", !applies(element, call));
  }
  for (const field of fields()) {
    const value = valueIn(field, call);
    const { flag = "", item } = field.dataset;
    if (field instanceof HTMLSelectElement) choose(field, value);
    else if (field.type === "checkbox") field.checked = item ? itemsOf(call, flag).includes(item) : value !== "";
    else if (field.type === "radio") field.checked = field.value === value;
    else if (field.type === "file") showFileName(field, value);
    else if (field !== document.activeElement || !field.dataset.typed) field.value = value;
  }
}

/**
 * Two commands may each have a choice of one value, as with the usual unit of a step.
 * @param {HTMLSelectElement} menu
 * @param {string} value
 */
function choose(menu, value) {
  menu.value = value;
  const shown = [...menu.options].find((option) => option.value === value && !option.hidden);
  if (shown) shown.selected = true;
}

/**
 * @param {HTMLInputElement} field
 * @param {string} value
 */
function showFileName(field, value) {
  const row = field.closest(".file");
  const name = value.includes(".") ? value : ""; // a font may be one that is built in
  row?.querySelector("output")?.replaceChildren(name);
  row?.querySelector(".remove")?.toggleAttribute("hidden", !name);
}

/**
 * Marks the controls of a flag such as "--width" as being at fault, and no others.
 * @param {string} flag
 */
export function blame(flag) {
  for (const field of fields()) {
    const atFault = flagsOf(field).includes(flag.slice(2)) && applies(field, currentCall());
    field.setAttribute("aria-invalid", String(atFault));
    if (atFault) field.closest("details")?.setAttribute("open", "");
  }
}

/**
 * Returns the call with what a control now says.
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
  if (field instanceof HTMLSelectElement) return call.with(flag, field.value);
  if (field.type === "file")
    return call.with(flag, field.files?.[0] ? keepFile(field.files[0].name, field.files[0]) : "");
  if (field.type !== "checkbox") return call.with(flag, flag === "caption" ? field.value : field.value.trim());
  if (!item) return call.with(flag, field.checked || "");
  const others = itemsOf(call, flag).filter((other) => other !== item);
  return call.with(flag, [...others, ...(field.checked ? [item] : [])].join(","));
}

/**
 * Another lesson or problem has sizes and squares of its own.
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
 * Drops the flags whose controls an edit has put out of sight, and the step that it has made meaningless.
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

/**
 * @param {Field} field
 * @param {boolean} passing
 */
function apply(field, passing) {
  clearTimeout(typingTimer);
  const before = currentCall();
  const call = tidied(before, edited(field, before), field.closest("[data-look]") !== null);
  if (field.type === "file" || String(call) !== String(before)) change(call, passing);
  if (field.type === "file") field.value = ""; // so that choosing it again reads it again
}

/** Gives up what is being typed, which would otherwise be applied to a call that it was not meant for. */
export function dropTyping() {
  clearTimeout(typingTimer);
  for (const field of fields()) delete field.dataset.typed;
}

export function watchForm() {
  for (const field of fields()) {
    field.addEventListener("change", () => apply(field, false));
    if (field.type !== "text") continue;
    /** @param {Event} event */
    const typed = (event) => {
      clearTimeout(typingTimer);
      field.dataset.typed = "yes";
      const composing = event instanceof InputEvent && event.isComposing;
      if (!composing) typingTimer = setTimeout(() => apply(field, true), TYPING_PAUSE);
    };
    field.addEventListener("input", typed);
    field.addEventListener("compositionend", typed);
    field.addEventListener("blur", () => delete field.dataset.typed);
  }
  for (const row of document.querySelectorAll(".file")) {
    const field = /** @type {HTMLInputElement} */ (row.querySelector("input"));
    row.querySelector(".choose")?.addEventListener("click", () => field.click());
    row.querySelector(".remove")?.addEventListener("click", () => apply(field, false));
  }
  byId("choose-font", HTMLElement).addEventListener("click", () => byId("font-file", HTMLElement).click());
}

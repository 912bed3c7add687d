// Shows a call in the form's controls. A control's attributes say which part of the call it stands for:
//
//   data-flag="theme"           a flag's value; or on a checkbox, whether the flag is given
//   data-flag with data-item    one item of a flag's list
//   data-switches="tree sheet"  a menu of flags without values; each entry lists the flags that it gives
//   data-arg="0"                an argument
//   data-label                  the key of the control's label, if that is not the flag's
//
// Anything with data-when is shown only while one of its conditions holds: "queens+!all" is
// the command queens without the flag --all. FACTS has the other words that a condition may use.
//
// A change to a control inside data-keeps-step keeps the current step; any other change resets it.

import { byId } from "../../../assets/web/dom.js";
import { hasFile } from "./files.js";
import { currentCall } from "./state.js";
import { styleOf, withStyle } from "./style.js";
import { isRecursive, isTextbook, isTiling } from "./tiling.js";
import { hasPhrase, say } from "./words.js";

/** @typedef {import("./call.js").Call} Call */
/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** @type {Record<string, ((call: Call) => boolean) | undefined>} */
const FACTS = {
  tiling: isTiling,
  textbook: isTextbook,
  recursive: isRecursive,
  "given-tiles": (call) => call.has("tile"),
};

/** @returns {Field[]} */
export function fields() {
  return [...document.querySelectorAll("[data-flag], [data-switches], [data-arg]")].map(
    (e) => /** @type {Field} */ (e),
  );
}

/**
 * Reports whether one of the conditions of a data-when attribute is true of the call.
 * @param {string} conditions
 * @param {Call} call
 */
function holds(conditions, call) {
  /** @type {(fact: string) => boolean} */
  const isTrue = (fact) => {
    if (fact.startsWith("!")) return !isTrue(fact.slice(1));
    const [name, value] = fact.split("=");
    if (value) return name === "0" ? call.args[0] === value : itemsOf(call, name).includes(value);
    return FACTS[name]?.(call) ?? (call.command === name || call.has(name));
  };
  return conditions.split(" ").some((condition) => condition.split("+").every(isTrue));
}

/**
 * Reports whether an element is shown for the call, given its own data-when and those of its ancestors.
 * @param {Element | null} element
 * @param {Call} call
 * @returns {boolean}
 */
export function applies(element, call) {
  const conditional = element?.closest("[data-when]");
  if (!conditional) return true;
  return holds(conditional.getAttribute("data-when") ?? "", call) && applies(conditional.parentElement, call);
}

/**
 * Reports whether a call shows a control for a flag. If the control is a menu that has an entry for the flag's
 * value, that entry must be shown too.
 * @param {import("./call.js").Flag} flag
 * @param {Call} call
 */
export function isOffered([name, value], call) {
  /** @type {(option: HTMLOptionElement) => boolean} */
  const isFor = (option) => (value === true ? option.value.split(" ").includes(name) : option.value === value);
  return fields().some((field) => {
    if (!flagsOf(field).includes(name) || !applies(field, call)) return false;
    const entries = field instanceof HTMLSelectElement ? [...field.options] : [];
    const matching = entries.filter((option) => isFor(option) && !option.matches(".own"));
    return matching.length === 0 || matching.some((option) => applies(option, call));
  });
}

/**
 * @param {Call} call
 * @param {string} flag
 */
export function itemsOf(call, flag) {
  return call.all(flag).flatMap((list) => list.toLowerCase().split(/[,，、 ]+/));
}

/** @param {Field} field */
function flagsOf({ dataset }) {
  return (dataset.flag ?? dataset.switches)?.split(" ") ?? [];
}

/**
 * @param {Field} field
 * @param {Call} call
 */
export function valueIn({ dataset: { flag, switches, arg } }, call) {
  if (switches)
    return switches
      .split(" ")
      .filter((name) => call.has(name))
      .join(" ");
  if (flag === "pieces") return call.all(flag).join(",");
  if (flag) return call.get(flag);
  return call.args[Number(arg)] ?? (call.has("k") ? String(2 ** Number(call.get("k"))) : "");
}

/**
 * Makes the controls show a call. What the call takes from its style is shown too, but in a text box only as the
 * placeholder.
 * @param {Call} call
 */
export function fillForm(call) {
  for (const element of document.querySelectorAll("[data-when]")) {
    element.toggleAttribute("hidden", !applies(element, call));
    // Safari cannot hide an option, so it is disabled too.
    if (element instanceof HTMLOptionElement) element.disabled = !applies(element, call);
  }
  const [style, styled] = [styleOf(call), withStyle(call)];
  for (const field of fields()) {
    const value = valueIn(field, styled);
    const { flag = "", item, example } = field.dataset;
    if (field instanceof HTMLSelectElement) choose(field, value);
    else if (field.type === "checkbox") field.checked = item ? itemsOf(styled, flag).includes(item) : value !== "";
    else if (field.type === "radio") field.checked = field.value === value.toLowerCase();
    else if (field.type === "file") showFileName(field, valueIn(field, call));
    else {
      field.placeholder = style.get(flag) || (example ? say(example) : "");
      if (field !== document.activeElement || !field.dataset.typed) field.value = valueIn(field, call);
    }
  }
}

/**
 * Selects a value in a menu. A value that is the flag's default selects the default entry.
 * If the menu lacks the value for this command, an entry is added for it.
 * @param {HTMLSelectElement} menu
 * @param {string} value
 */
function choose(menu, value) {
  menu.querySelector(".own")?.remove();
  const { switches } = menu.dataset;
  const plain = value.toLowerCase();
  const shown = [...menu.options].find(
    (option) => !option.hidden && (option.value === plain || option.dataset.usual === plain),
  );
  if (shown) {
    shown.selected = true;
    return;
  }
  const text = switches
    ? value
        .split(" ")
        .map((name) => say(`--${name}`))
        .join(" + ")
    : value;
  menu.appendChild(new Option(text, value, false, true)).className = "own";
}

/**
 * Shows the size of a board that came from a file.
 * @param {string} size
 */
export function showSize(size) {
  const box = byId("size", HTMLInputElement);
  if (currentCall().has("board") && !valueIn(box, currentCall()) && size) box.value = size;
}

/**
 * @param {HTMLInputElement} field
 * @param {string} value
 */
function showFileName(field, value) {
  const row = field.closest(".file");
  const name = value.includes(".") || hasFile(value) ? value : ""; // a font or a fill may be built in
  row?.querySelector("output")?.replaceChildren(name);
  row?.querySelector(".remove")?.toggleAttribute("hidden", !name);
}

/**
 * Marks the controls of a flag such as "--width" as invalid, and clears the mark from all others.
 * @param {string} flag
 */
export function markInvalid(flag) {
  for (const field of fields()) {
    const atFault = flagsOf(field).includes(flag.slice(2)) && applies(field, currentCall());
    field.setAttribute("aria-invalid", String(atFault));
    if (atFault) field.closest("details")?.setAttribute("open", "");
  }
}

/**
 * Returns the names that messages may use for flags: the label of each control on the screen and of its
 * choices, and the flag itself for any other flag in the call.
 */
export function namesOnScreen() {
  const names = Object.fromEntries(currentCall().flags.map(([name]) => [`--${name}`, `--${name}`]));
  const shown = fields().filter((each) => applies(each, currentCall()));
  // The controls are taken from last to first, so a flag that has two is named after the first.
  for (const field of shown.reverse()) {
    const path = field.closest("details:not([open])") ? [say("more")] : [];
    /** @type {(...keys: string[]) => string} */
    const named = (...keys) => `“${[...path, ...keys.map((key) => say(key))].join(" › ")}”`;
    if (field.closest(".size")) names.SIZE = names.N = named("SIZE");
    for (const key of flagsOf(field)
      .map((flag) => `--${flag}`)
      .filter(hasPhrase)) {
      names[key] = named(field.dataset.label ?? key);
      const choices =
        field instanceof HTMLSelectElement ? [...field.options].map((o) => o.value) : [field.dataset.item];
      for (const choice of choices.map((value) => `${key}=${value}`).filter(hasPhrase))
        names[choice] = named(key, choice);
    }
  }
  if (names["--problem"]) names["--board"] ??= names["--problem"]; // --problem accepts a board file too
  return names;
}

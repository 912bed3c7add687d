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
import { currentCall } from "./state.js";
import { hasPhrase, say } from "./words.js";

/** @typedef {import("./call.js").Call} Call */
/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** @returns {Field[]} */
export function fields() {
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
export function applies(element, call) {
  const conditional = element?.closest("[data-when]");
  if (!conditional) return true;
  return holds(conditional.getAttribute("data-when") ?? "", call) && applies(conditional.parentElement, call);
}

/**
 * @param {Call} call
 * @param {string} flag
 */
export function itemsOf(call, flag) {
  return call.all(flag).flatMap((list) => list.toLowerCase().split(/[,，、 ]+/));
}

/** @param {Field} field */
export function flagsOf({ dataset }) {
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
    if (element instanceof HTMLOptionElement) element.disabled = !applies(element, call); // Safari hides no option
  }
  for (const field of fields()) {
    const value = valueIn(field, call);
    const { flag = "", item } = field.dataset;
    if (field instanceof HTMLSelectElement) choose(field, value);
    else if (field.type === "checkbox") field.checked = item ? itemsOf(call, flag).includes(item) : value !== "";
    else if (field.type === "radio") field.checked = field.value === value.toLowerCase();
    else if (field.type === "file") showFileName(field, value);
    else if (field !== document.activeElement || !field.dataset.typed) field.value = value;
  }
}

/**
 * Selects a value, or the usual choice if that is what it spells out. Any other value that the menu
 * lacks for this command gets an entry of its own.
 * @param {HTMLSelectElement} menu
 * @param {string} value
 */
function choose(menu, value) {
  menu.querySelector(".own")?.remove();
  const { flag, switches } = menu.dataset;
  const plain = value.toLowerCase();
  const shown = [...menu.options].find(
    (option) => !option.hidden && (option.value === plain || option.dataset.say === `--${flag}=${plain}`),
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
 * Shows the side of a board that came from a file.
 * @param {number} side
 */
export function showSide(side) {
  const size = byId("size", HTMLInputElement);
  if (currentCall().has("board") && !valueIn(size, currentCall()) && side > 0) size.value = String(side);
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
 * Returns what a message may name: each flag that has a control on the screen, with its choices,
 * and any other that the command line shows.
 */
export function namesOnScreen() {
  const names = Object.fromEntries(currentCall().flags.map(([name]) => [`--${name}`, `--${name}`]));
  for (const field of fields().filter((each) => applies(each, currentCall()))) {
    const path = field.closest("details:not([open])") ? [say("more")] : [];
    /** @type {(...keys: string[]) => string} */
    const named = (...keys) => `“${[...path, ...keys.map((key) => say(key))].join(" › ")}”`;
    if (field.closest(".size")) names.SIZE = names.N = named("SIZE");
    for (const key of flagsOf(field)
      .map((flag) => `--${flag}`)
      .filter(hasPhrase)) {
      names[key] = named(key);
      const choices =
        field instanceof HTMLSelectElement ? [...field.options].map((o) => o.value) : [field.dataset.item];
      for (const choice of choices.map((value) => `${key}=${value}`).filter(hasPhrase))
        names[choice] = named(key, choice);
    }
  }
  if (names["--problem"]) names["--board"] ??= names["--problem"]; // which reads a board's file too
  return names;
}

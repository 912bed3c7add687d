// Fills the controls with their choices, which the builder takes from the command's table of options.

import { byId, make } from "../../../assets/web/dom.js";
import { setup } from "./setup.js";

const WITH_PANELS = "recursive queens draw";
/**
 * The data-when of the choices that need more than a certain command, by their labels.
 * @type {Record<string, string | undefined>}
 */
const CONDITIONS = {
  "--by=call": "recursive",
  "--beside=code": WITH_PANELS,
  "--beside=state": WITH_PANELS,
  "--beside=tree": WITH_PANELS,
};

/**
 * Shows a choice only for the commands that accept it, if its menu is also used by other commands.
 * @param {HTMLElement} element
 * @param {import("./setup.js").Choice} choice
 * @param {string} flag
 */
function limited(element, { commands, label }, flag) {
  const all = setup.menus[flag].flatMap((other) => other.commands);
  if (CONDITIONS[label]) element.dataset.when = CONDITIONS[label];
  else if (all.some((command) => !commands.includes(command))) element.dataset.when = commands.join(" ");
  return element;
}

/**
 * @param {Partial<Pick<HTMLInputElement, "type" | "name" | "value" | "checked">>} properties
 * @param {Record<string, string>} data
 * @param {string} label the key of the label's text
 * @param {string} className the class of the label's text
 */
function labelledInput(properties, data, label, className) {
  const input = make("input", "");
  Object.assign(input, properties);
  const text = make("span", className);
  Object.assign(input.dataset, data);
  text.dataset.say = label;
  return make("label", "", input, text);
}

/** Fills each flag's menu, each data-items element (with a checkbox for each item), and the list of lessons. */
export function fillMenus() {
  for (const [flag, choices] of Object.entries(setup.menus)) {
    const selects = document.querySelectorAll(`select[data-flag="${flag}"]`);
    const items = document.querySelector(`[data-items="${flag}"]`);
    for (const choice of choices) {
      const option = new Option("", choice.value);
      Object.assign(option.dataset, { say: choice.label, usual: choice.usual });
      for (const select of selects) select.append(limited(option, choice, flag).cloneNode());
      items?.append(
        limited(labelledInput({ type: "checkbox" }, { flag, item: choice.value }, choice.label, ""), choice, flag),
      );
    }
  }
  for (const value of setup.lessons) {
    const radio = labelledInput({ type: "radio", name: "lesson", value }, { arg: "0" }, `lesson ${value}`, "sentence");
    byId("lessons", HTMLElement).append(radio);
  }
}

// Fills the controls with their choices, which the builder takes from the command's table of options.

import { byId, make } from "../../../assets/web/dom.js";
import { setup } from "./setup.js";

/**
 * Shows a choice only for the commands that accept it, if its menu is also used by other commands.
 * @param {HTMLElement} element
 * @param {import("./setup.js").Choice} choice
 * @param {string} flag
 */
function limited(element, { commands }, flag) {
  const all = setup.menus[flag].flatMap((other) => other.commands);
  if (all.some((command) => !commands.includes(command))) element.dataset.when = commands.join(" ");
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
    const select = document.querySelector(`select[data-flag="${flag}"]`);
    const items = document.querySelector(`[data-items="${flag}"]`);
    for (const choice of choices) {
      const option = new Option("", choice.value);
      option.dataset.say = choice.label;
      select?.append(limited(option, choice, flag));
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

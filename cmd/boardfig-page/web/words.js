import { setup } from "./setup.js";

const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en";

/** @type {import("./setup.js").Language} */
let language = /^zh/i.test(preferred) ? "zh" : "en";

export function pageLanguage() {
  return language;
}

export function switchLanguage() {
  language = language === "zh" ? "en" : "zh";
}

/**
 * Returns a phrase of the catalogue, with its gaps filled.
 * @param {string} key
 * @param {...(string | number)} values
 */
export function say(key, ...values) {
  return setup.words[language][key].replace(/\{(\d)\}/g, (_, n) => String(values[n - 1]));
}

export function controlWords() {
  return /** @type {import("../../../assets/web/controls.js").ControlWords} */ (setup.words[language]);
}

/** Words every element that names a phrase: data-say its text, data-name its label, data-example its placeholder. */
export function translatePage() {
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  document.title = say("title");
  for (const element of document.querySelectorAll("[data-say], [data-name], [data-example]")) {
    const { say: text, name, example } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = say(text);
    if (example) element.setAttribute("placeholder", say(example));
    if (name) element.setAttribute("aria-label", say(name));
    if (name && element.matches("button, input")) element.setAttribute("title", say(name));
  }
}

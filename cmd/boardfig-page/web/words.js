// The page's language, and its labels in that language. The labels come from words.Page in Go.

import { setup } from "./setup.js";

const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en";

/** @type {import("./setup.js").Language} */
const usualLanguage = /^zh/i.test(preferred) ? "zh" : "en";
let language = usualLanguage;

export function pageLanguage() {
  return language;
}

/**
 * Switches to the language that a call names, or else to the browser's. Reports whether the language changed.
 * @param {import("./call.js").Call} call
 */
export function takeLanguageOf(call) {
  const before = language;
  const name = call.get("lang");
  if (/^(zh|cn|chinese|中文)/i.test(name)) language = "zh";
  else language = /^(en|英文)/i.test(name) ? "en" : usualLanguage;
  return language !== before;
}

/** @param {import("./call.js").Call} call */
export function inOtherLanguage(call) {
  if (language === "en") return call.with("lang", "zh");
  return call.with("lang", usualLanguage === "en" ? "" : "en");
}

/** @param {string} key */
export function hasPhrase(key) {
  return key in setup.words[language];
}

/**
 * Returns a phrase of the catalogue, with its placeholders filled.
 * @param {string} key
 * @param {...(string | number)} values
 */
export function say(key, ...values) {
  return setup.words[language][key].replace(/\{(\d)\}/g, (_, n) => String(values[n - 1]));
}

export function controlWords() {
  return /** @type {import("../../../assets/web/controls.js").ControlWords} */ (setup.words[language]);
}

/** Sets the text (data-say), accessible label (data-name) and placeholder (data-example) of every element. */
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

// Helpers for the DOM, which the page and the HTML player share.

/**
 * Returns the element that has the id, which must be of the kind given.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(id);
  return found;
}

/**
 * Makes an element. Strings in its content become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} content
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...content) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...content);
  return element;
}

/**
 * Returns the JSON data that was built into the HTML file, in the script element that has the id.
 * @param {string} id
 */
export function builtIn(id) {
  return JSON.parse(byId(id, HTMLScriptElement).text);
}

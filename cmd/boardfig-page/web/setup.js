import { builtIn } from "../../../assets/web/dom.js";

/** @typedef {"en" | "zh"} Language */

/**
 * What the builder knows of the program.
 * @typedef {object} Setup
 * @property {Record<Language, Record<string, string>>} words
 * @property {string[]} switches the flags that take no value
 * @property {string[]} lessons
 * @property {string} worker
 * @property {string} unpacker
 */

/** @type {Setup} */
export const setup = builtIn("setup");

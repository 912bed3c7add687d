// The data that the builder puts into the page. The type setup in page.go is its Go form.

import { builtIn } from "../../../assets/web/dom.js";

/** @typedef {"en" | "zh"} Language */

/**
 * An entry of a flag's menu.
 * @typedef {object} Choice
 * @property {string} value "" leaves the flag out
 * @property {string} usual for that entry, the value that has the same effect, if there is one
 * @property {string} label the key of its text
 * @property {string[]} commands the commands that accept it, where "tiling" stands for tromino and tile
 */

/**
 * @typedef {object} Setup
 * @property {Record<Language, Record<string, string>>} words
 * @property {string[]} switches the flags that take no value
 * @property {Record<string, Choice[]>} menus by flag
 * @property {string[]} lessons
 * @property {number} mostInputBytes
 * @property {string} checksumFile the name of the hidden file that lists what check wrote in a folder
 * @property {string} worker
 * @property {string} unpacker
 */

/** @type {Setup} */
export const setup = builtIn("setup");

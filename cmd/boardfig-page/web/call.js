import { setup } from "./setup.js";

/** @typedef {[name: string, value: string | boolean]} Flag */

/** @type {Record<string, string | undefined>} */
const LETTERS = { o: "output", q: "quiet", h: "help", k: "k" };

/**
 * A boardfig command line, without its outputs. The current call is the whole state of the page.
 * A Call is immutable, and is not validated here: the engine does that.
 */
export class Call {
  /**
   * @param {string} command
   * @param {string[]} args
   * @param {Flag[]} flags
   */
  constructor(command, args = [], flags = []) {
    this.command = command;
    this.args = args;
    // A switch that is turned off matters only if a style file might turn it on.
    this.flags = flags.some(([name]) => name === "style") ? flags : flags.filter(([, value]) => value !== false);
  }

  /** @param {string} line */
  static parse(line) {
    const words = splitWords(line);
    if (/(^|[/\\])boardfig(\.exe)?$/.test(words[0] ?? "")) words.shift();
    return Call.of(words);
  }

  /** @param {string[]} all */
  static of(all) {
    const words = [...all];
    /** @type {string[]} */
    const args = [];
    /** @type {Flag[]} */
    let flags = [];
    for (let word = words.shift(); word !== undefined; word = words.shift()) {
      const match = /^--([\w-]+)(?:=(.*))?$|^-([oqhk])=?([^a-z].*)?$/s.exec(word);
      if (!match) {
        args.push(word);
        continue;
      }
      const name = match[1] ?? LETTERS[match[3]];
      const value = match[2] ?? match[4] ?? (setup.switches.includes(name) ? true : (words.shift() ?? true));
      const spelt = setup.switches.includes(name) ? String(value) : "";
      if (spelt) flags = flags.filter((flag) => flag[0] !== name);
      flags.push([name, /^(0|f|false)$/i.test(spelt) ? false : /^(1|t|true)$/i.test(spelt) || value]);
    }
    return new Call(args.shift() ?? "", args, flags).without("output", "format", "animate");
  }

  /** @param {string} name */
  all(name) {
    return this.flags.filter((flag) => flag[0] === name && flag[1] !== false).map((flag) => String(flag[1]));
  }

  /** @param {string} name */
  get(name) {
    return this.all(name).at(-1) ?? "";
  }

  /** @param {...string} names */
  has(...names) {
    return this.flags.some(([name, value]) => names.includes(name) && value !== false);
  }

  /**
   * Reports whether the call has a flag, even if only to turn it off.
   * @param {string} name
   */
  mentions(name) {
    return this.flags.some((flag) => flag[0] === name);
  }

  /** @param {...string} names */
  without(...names) {
    return new Call(
      this.command,
      this.args,
      this.flags.filter((flag) => !names.includes(flag[0])),
    );
  }

  /**
   * Returns the call with a flag set to these values, in its old position. Empty values are left out.
   * @param {string} name
   * @param {...(string | true)} values
   */
  with(name, ...values) {
    return this.withExactly(
      name,
      values.filter((value) => value !== ""),
    );
  }

  /**
   * Like with, but keeps an empty or false value, which overrides a style file.
   * @param {string} name
   * @param {(string | boolean)[]} values
   */
  withExactly(name, values) {
    const place = this.flags.findIndex((flag) => flag[0] === name);
    const flags = this.without(name).flags;
    flags.splice(place < 0 ? flags.length : place, 0, ...values.map((value) => /** @type {Flag} */ ([name, value])));
    return new Call(this.command, this.args, flags);
  }

  /** @param {string[]} args */
  withArgs(args) {
    return new Call(this.command, args, this.flags);
  }

  /** @param {string} command */
  withCommand(command) {
    return new Call(command, this.args, this.flags);
  }

  words() {
    const flags = this.flags.flatMap(([name, value]) => {
      const flag = name === "k" || name === "output" ? `-${name[0]}` : `--${name}`;
      if (value === true) return [flag];
      return !value || setup.switches.includes(name) ? [`${flag}=${value}`] : [flag, value];
    });
    return [...(this.command ? [this.command] : []), ...this.args, ...flags];
  }

  toString() {
    return this.words().map(quoteWord).join(" ");
  }
}

// One word of a command line, as a shell reads it. A quotation mark inside a word, as in it's, is literal.
const WORD = /(--[\w-]+=)?(?:"((?:\\.|[^"\\])*)"|'([^']*)'|“([^”]*)”)(?=\s|$)|\S+/gs;

/**
 * Splits a line into words. A word that begins with # starts a comment, unless it is a flag's value, such as a colour.
 * @param {string} line
 */
function splitWords(line) {
  const words = [];
  let isValue = false;
  for (const [whole, flag = "", double, single, curly] of line.matchAll(WORD)) {
    if (whole.startsWith("#") && !isValue) break;
    if (whole === "\\") continue; // it joined two lines before they were pasted
    const quoted = double?.replace(/\\(["\\$`])/g, "$1") ?? single ?? curly;
    words.push(quoted === undefined ? whole : flag + quoted);
    isValue = !isValue && /^(--[\w-]+|-[ok])$/.test(whole) && !setup.switches.includes(whole.slice(2));
  }
  return words;
}

/**
 * Quotes a word so that a shell takes it literally. Double quotes are preferred, since they work on Windows too.
 * @param {string} word
 */
function quoteWord(word) {
  if (/^[\p{L}\p{N}_.,:=/+-]+$/u.test(word)) return word;
  if (!/["\\$`!“”„]/.test(word)) return `"${word}"`;
  return word.includes("'") ? `"${word.replace(/["\\$`]/g, "\\$&")}"` : `'${word}'`;
}

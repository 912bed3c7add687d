// Words as a shell reads them. A quotation mark inside a word is itself, as in it's.

const WORD = /(--[\w-]+=)?(?:"((?:\\.|[^"\\])*)"|'([^']*)'|“([^”]*)”)(?=\s|$)|\S+/gs;

/** @param {string} line */
export function splitWords(line) {
  return [...line.matchAll(WORD)].map(([whole, flag = "", double, single, curly]) => {
    const quoted = double?.replace(/\\(["\\$`])/g, "$1") ?? single ?? curly;
    return quoted === undefined ? whole : flag + quoted;
  });
}

/**
 * Quotes a word so that a shell runs none of it. Double quotes come first, which Windows knows too.
 * @param {string} word
 */
export function quoteWord(word) {
  if (/^[\p{L}\p{N}_.,:=/+-]+$/u.test(word)) return word;
  if (!/["\\$`!“”„]/.test(word)) return `"${word}"`;
  return word.includes("'") ? `"${word.replace(/["\\$`]/g, "\\$&")}"` : `'${word}'`;
}

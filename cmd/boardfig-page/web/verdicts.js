// Displays the engine's verdicts: a table for a class, and a card for the selected file.

import { byId, make } from "../../../assets/web/dom.js";
import { say } from "./words.js";

/**
 * A line of check's JSON.
 * @typedef {object} Verdict
 * @property {string} file
 * @property {string} [error]
 * @property {boolean} [valid]
 * @property {boolean} [unjudged] set by the page if pieces of any shape are allowed, so that valid says little
 * @property {{ message: string }} [hint]
 * @property {{ message: string }[]} faults
 * @property {boolean} [more]
 * @property {string} [reading]
 * @property {string} [warning]
 * @property {string} [note]
 * @property {string[]} [lines]
 */

const MOST_LINES = 2000;

/** @param {Verdict} verdict */
function outcomeOf({ error, valid, unjudged }) {
  if (error) return "unreadable";
  if (valid && unjudged) return "unjudged";
  return valid ? "valid" : "faulty";
}

/** @param {Verdict} verdict */
function badge(verdict) {
  return make("strong", `badge ${outcomeOf(verdict)}`, say(outcomeOf(verdict)));
}

/** @param {Verdict} verdict */
function reasonOf({ error, hint, faults, warning, note }) {
  return error ?? hint?.message ?? faults[0]?.message ?? warning ?? note ?? "";
}

/** @param {Verdict} verdict */
function card(verdict) {
  const { error, hint, faults, reading, warning, note, lines } = verdict;
  const heading = make("p", "heading", badge(verdict), make("span", "name", verdict.file));
  if (reading) heading.append(make("span", "reading", say("read as", reading)));
  const whole = make("div", "verdict", heading);
  whole.setAttribute("role", error ? "alert" : "status");
  const first = hint ? say("hint", hint.message) : (error ?? faults[0]?.message);
  for (const text of [first, note, warning]) if (text) whole.append(make("p", "sentence", text));
  if (faults.length > (hint ? 0 : 1)) {
    const list = make("ul", "", ...faults.map((fault) => make("li", "sentence", fault.message)));
    whole.append(
      make("details", "", make("summary", "", say("faults", `${faults.length}${verdict.more ? "+" : ""}`)), list),
    );
  }
  if (lines) {
    const text = lines.slice(0, MOST_LINES).join("\n") + (lines.length > MOST_LINES ? "\n…" : "");
    const explanation = make("details", "", make("summary", "", say("lines")), make("pre", "", text));
    explanation.open = true;
    whole.append(explanation);
  }
  return whole;
}

/**
 * Returns the folders that all the paths begin with, which the table leaves out.
 * @param {string[]} paths
 */
function commonFolder(paths) {
  let folder = paths[0].replace(/[^/]*$/, "");
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}

/**
 * @param {Verdict[]} verdicts
 * @param {string[]} unmarked
 * @param {(index: number) => void} pick
 */
function classTable(verdicts, unmarked, pick) {
  const { unjudged } = verdicts[0];
  const counts = [unjudged ? "unjudged" : "valid", "faulty", "unreadable"].map(
    (kind) => verdicts.filter((v) => outcomeOf(v) === kind).length,
  );
  const head = make("tr", "", ...["file", "verdict", "why"].map((key) => make("th", "", say(key))));
  const folder = commonFolder(verdicts.map(({ file }) => file));
  const rows = verdicts.map((verdict, index) => {
    const cells = [make("button", "link", verdict.file.slice(folder.length)), badge(verdict), reasonOf(verdict)];
    const row = make("tr", "", ...cells.map((content) => make("td", "", content)));
    row.addEventListener("click", () => pick(index));
    return row;
  });
  const tally = make("p", "tally", say(unjudged ? "unjudged tally" : "class tally", verdicts.length, ...counts));
  if (unmarked.length > 0) tally.append(make("small", "", say("unmarked", unmarked.join(", "))));
  tally.setAttribute("role", "status");
  const table = make("table", "", make("thead", "", head), make("tbody", "", ...rows));
  return make("div", "class", tally, make("div", "rows", table));
}

/**
 * Shows one verdict in full, under a table of all the verdicts if there are several.
 * @param {Verdict[]} verdicts
 * @param {string[]} unmarked the files for which the command gives no verdict
 * @param {number} picked
 * @param {(index: number) => void} pick
 */
export function showVerdicts(verdicts, unmarked, picked, pick) {
  const place = byId("verdicts", HTMLElement);
  // An unchanged table is not rebuilt, so it keeps its focus and scroll position.
  const isClass = verdicts.length + unmarked.length > 1;
  if (isClass && !place.querySelector(".class")) place.append(classTable(verdicts, unmarked, pick));
  if (place.querySelector(".verdict")?.getAttribute("data-index") === String(picked)) return;
  place
    .querySelectorAll("tbody tr")
    .forEach((row, index) => row.setAttribute("aria-current", String(index === picked)));
  place.querySelector(".verdict")?.remove();
  place.appendChild(card(verdicts[picked])).setAttribute("data-index", String(picked));
}

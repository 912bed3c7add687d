// The buttons of the "Try it" mode, in which the user places the pieces: undo, clear, and "Can it be finished?".

import { byId } from "../../../assets/web/dom.js";
import { isTyping } from "./board.js";
import { writer } from "./engine.js";
import { NO_SOLUTION } from "./figure.js";
import { tidied } from "./hidden.js";
import { stillOf } from "./outputs.js";
import { clickedFlag } from "./position.js";
import { showNotes, showError } from "./preview.js";
import { change, currentCall, onCall } from "./state.js";
import { isTiling } from "./tiling.js";
import { say } from "./words.js";

const PROBLEM_FLAGS = ["k", "hole", "block", "board", "seed", "double", "base"];

/**
 * The undo history of the current problem. The last position is the one on the board.
 * @type {{ problem: string, positions: string[][] }}
 */
let attempt = { problem: "", positions: [] };

/** @param {import("./call.js").Call} call */
function notePosition(call) {
  const problem = JSON.stringify([call.command, call.args, PROBLEM_FLAGS.map((flag) => call.all(flag))]);
  if (problem !== attempt.problem) attempt = { problem, positions: [] };
  const pieces = call.all(isTiling(call) ? "tile" : "place");
  if (String(pieces) !== String(attempt.positions.at(-1))) attempt.positions.push(pieces);
  byId("undo", HTMLElement).setAttribute("aria-disabled", String(positionBefore() === null));
}

/** Returns the position to undo to, or null. Pieces that came from a link have no history, so they go one by one. */
function positionBefore() {
  const [pieces = [], before] = attempt.positions.slice(-2).reverse();
  return before ?? (pieces.length > 0 ? pieces.slice(0, -1) : null);
}

/** Undoes the last change to the pieces, and keeps the rest of the call. */
function undo() {
  const [call, pieces] = [currentCall(), positionBefore()];
  if (!pieces || !call.has("empty") || clickedFlag(call) === "hole") return;
  attempt.positions.pop();
  change(call.with(clickedFlag(call), ...pieces));
}

async function askWhetherItCanBeFinished() {
  const asked = currentCall();
  writer.cancel();
  const reply = await writer.ask("run", stillOf(asked).without("empty").with("format", "json"));
  if (!reply || asked !== currentCall()) return;
  if (reply.error) showError(reply.code === NO_SOLUTION ? say("cannot finish", reply.error) : reply.error);
  else showNotes([say("can finish")], "good");
}

export function watchTrying() {
  onCall(notePosition);
  addEventListener("hashchange", () => (attempt.positions = [])); // after Back, the history no longer matches
  byId("undo", HTMLElement).addEventListener("click", undo);
  byId("ask", HTMLElement).addEventListener("click", askWhetherItCanBeFinished);
  for (const button of document.querySelectorAll(".clear")) {
    button.addEventListener("click", () =>
      change(tidied(currentCall(), currentCall().without("tile", "place"), false)),
    );
  }
  document.addEventListener("keydown", (event) => {
    const isUndo = event.key.toLowerCase() === "z" && !event.shiftKey && (event.ctrlKey || event.metaKey);
    if (!isUndo || isTyping(event)) return;
    event.preventDefault();
    undo();
  });
}

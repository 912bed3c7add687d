// The buttons of having a go.

import { byId } from "../../../assets/web/dom.js";
import { isTyping } from "./board.js";
import { writer } from "./engine.js";
import { NO_SOLUTION } from "./figure.js";
import { stillOf } from "./outputs.js";
import { clickedFlag } from "./position.js";
import { showNotes, showRefusal } from "./stage.js";
import { change, currentCall, onCall } from "./state.js";
import { say } from "./words.js";

const OF_PROBLEM = ["k", "hole", "block", "board", "seed", "double", "base"];

/**
 * The positions that one problem's pieces have been in, of which the last is on the board.
 * @type {{ problem: string, positions: string[][] }}
 */
let attempt = { problem: "", positions: [] };

/** @param {import("./call.js").Call} call */
function notePosition(call) {
  const problem = JSON.stringify([call.command, call.args, OF_PROBLEM.map((flag) => call.all(flag))]);
  if (problem !== attempt.problem) attempt = { problem, positions: [] };
  const pieces = call.all(call.command === "tromino" ? "tile" : "place");
  if (String(pieces) !== String(attempt.positions.at(-1))) attempt.positions.push(pieces);
  byId("undo", HTMLElement).setAttribute("aria-disabled", String(positionBefore() === null));
}

/** Pieces that came with an address have no earlier position, and are taken away one by one. */
function positionBefore() {
  const [pieces = [], before] = attempt.positions.slice(-2).reverse();
  return before ?? (pieces.length > 0 ? pieces.slice(0, -1) : null);
}

/** Takes back the last change to the pieces, and leaves all else as it is. */
function undo() {
  const [call, pieces] = [currentCall(), positionBefore()];
  if (!pieces || !call.has("empty")) return;
  attempt.positions.pop();
  change(call.with(clickedFlag(call), ...pieces));
}

async function askWhetherItCanBeFinished() {
  const asked = currentCall();
  const reply = await writer.ask("run", stillOf(asked).without("empty").with("format", "json"));
  if (!reply || asked !== currentCall()) return;
  if (reply.refusal) showRefusal(reply.code === NO_SOLUTION ? say("cannot finish", reply.refusal) : reply.refusal);
  else showNotes([say("can finish")], "good");
}

export function watchTrying() {
  onCall(notePosition);
  addEventListener("hashchange", () => (attempt.positions = [])); // Back has undone things in its own way
  byId("undo", HTMLElement).addEventListener("click", undo);
  byId("ask", HTMLElement).addEventListener("click", askWhetherItCanBeFinished);
  for (const button of document.querySelectorAll(".clear")) {
    button.addEventListener("click", () => change(currentCall().without("tile", "place", "step")));
  }
  document.addEventListener("keydown", (event) => {
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey);
    if (!isUndo || isTyping(event)) return;
    event.preventDefault();
    undo();
  });
}

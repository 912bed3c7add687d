// The buttons of having a go.

import { byId } from "../../../assets/web/dom.js";
import { isTyping } from "./board.js";
import { writer } from "./engine.js";
import { standingCall } from "./figure.js";
import { stillOf } from "./outputs.js";
import { showNotes, showRefusal } from "./stage.js";
import { canUndo, change, currentCall, onCall, undo } from "./state.js";
import { say } from "./words.js";

const NO_SOLUTION = 1; // the exit code

async function askWhetherItCanBeFinished() {
  const asked = currentCall();
  const reply = await writer.ask("run", stillOf(standingCall()).without("empty").with("format", "json"));
  if (!reply || asked !== currentCall()) return;
  if (reply.refusal) showRefusal(reply.code === NO_SOLUTION ? say("cannot finish", reply.refusal) : reply.refusal);
  else showNotes([say("can finish")], "good");
}

export function watchTrying() {
  const undoButton = byId("undo", HTMLElement);
  onCall(() => undoButton.setAttribute("aria-disabled", String(!canUndo())));
  undoButton.addEventListener("click", undo);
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

// Shows the progress of slow requests, with a button that stops them.

import { byId } from "../../../assets/web/dom.js";
import { viewer, writer } from "./engine.js";
import { showNotes } from "./preview.js";
import { say } from "./words.js";

// Progress is shown only after a request has run for this many milliseconds.
export const SHOWN_AFTER = 300;

let unfinished = 0;

/**
 * Marks the figure as busy until this change, and any other in progress, is on the screen.
 * @param {Promise<unknown>} change
 */
export async function busyUntil(change) {
  const figure = byId("figure", HTMLElement);
  unfinished++;
  figure.setAttribute("aria-busy", "true");
  await change.finally(() => figure.setAttribute("aria-busy", String(--unfinished > 0)));
}

function showProgress() {
  const work = writer.work ?? viewer.work;
  const lasted = work ? performance.now() - work.began : 0;
  const bar = byId("bar", HTMLProgressElement);
  byId("progress", HTMLElement).hidden = lasted < SHOWN_AFTER;
  if (!work) return;
  byId("task", HTMLElement).textContent =
    lasted < 1000 ? work.task : say("seconds", work.task, Math.floor(lasted / 1000));
  if (work.done < 0) bar.removeAttribute("value");
  else bar.value = work.done;
}

export function watchProgress() {
  setInterval(showProgress, 100);
  byId("stop", HTMLElement).addEventListener("click", () => {
    for (const engine of [viewer, writer]) if (engine.work) engine.stop();
    showNotes([say("stopped")]);
    showProgress();
  });
}

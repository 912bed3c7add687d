// The worker that runs the WebAssembly core, which can be stopped only by terminating its thread.
// The builder puts Go's wasm_exec.js, which declares the class Go, before this script.

/** @typedef {import("./messages.js").Job} Job */
/** @typedef {import("./messages.js").Reply} Reply */

/**
 * @typedef {object} Core
 * @property {(font: Uint8Array) => void} useFont
 * @property {(request: Job["request"], inputs: Job["inputs"],
 *   progress: (task: string, done: number) => void,
 *   done: (reply: string, data: Uint8Array<ArrayBuffer>) => void) => void} serve
 * @typedef {{ importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => Promise<void> }} Runtime
 */

const scope = /** @type {{ Go: new () => Runtime, boardfig: Core }} */ (/** @type {unknown} */ (globalThis));

/** @type {(news: import("./messages.js").News) => void} */
const tell = (news) => postMessage(news);

let askedForFont = false;
/** @type {(font: ArrayBuffer) => void} */
let receiveFont;

/** @param {WebAssembly.Module} core */
async function begin(core) {
  const go = new scope.Go();
  go.run(await WebAssembly.instantiate(core, go.importObject)).finally(() => tell({ crashed: true }));
  tell({ ready: true });
}

/**
 * @param {Job} job
 * @returns {Promise<Reply>}
 */
function serve({ request, inputs }) {
  return new Promise((resolve) => {
    scope.boardfig.serve(
      request,
      inputs,
      (task, done) => tell({ task, done }),
      (text, data) => {
        const reply = JSON.parse(text);
        resolve({ ...reply, data: new Blob([data], { type: reply.picture?.type }) });
      },
    );
  });
}

/** @param {Job} job */
async function carryOut(job) {
  let reply = await serve(job);
  // Parsing the Chinese font takes longer than drawing most figures, so it is loaded only when one needs it.
  if (reply.needsFont && !askedForFont) {
    askedForFont = true;
    tell({ wantsFont: true });
    /** @type {Promise<ArrayBuffer>} */
    const font = new Promise((resolve) => (receiveFont = resolve));
    scope.boardfig.useFont(new Uint8Array(await font));
    reply = await serve(job);
  }
  tell({ reply });
}

addEventListener("message", (/** @type {MessageEvent<import("./messages.js").Order>} */ { data }) => {
  if ("font" in data) receiveFont(data.font);
  else ("core" in data ? begin(data.core) : carryOut(data)).catch(() => tell({ crashed: true }));
});

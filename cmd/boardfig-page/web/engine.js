// Sends requests to the Go engine, which runs in a worker, and queues or cancels them.

import { namesOnScreen } from "./fields.js";
import { filesOf, readInput } from "./files.js";
import { addressOfScript, builtInFont, compiledCore } from "./packed.js";
import { setup } from "./setup.js";
import { pageLanguage, say } from "./words.js";

/** @typedef {import("./messages.js").Reply} Reply */
/** @typedef {import("./messages.js").Request} Request */
/**
 * @typedef {object} Pending
 * @property {Request} request
 * @property {ReturnType<typeof filesOf>} files
 * @property {boolean} kept whether it goes on when the user moves to another call
 * @property {(reply: Reply | null) => void} settle
 */
/** @typedef {{ task: string, done: number, began: number }} Work */

// Ending a request means starting a new worker, which takes time. So a cancelled request may first run until it is
// this many milliseconds old. If the user has only moved to another step it may run for longer, since a new worker
// would have to count the steps again.
const PATIENCE = 400;
const PATIENCE_WITH_STEPS = 4000;

const workerAddress = addressOfScript(setup.worker);

/**
 * @param {string} error
 * @returns {Reply}
 */
function errorReply(error) {
  return {
    code: 3,
    error,
    flag: "",
    needsFont: false,
    canSave: false,
    notes: [],
    text: "",
    picture: null,
    counted: "",
    size: "",
    proof: "",
    style: null,
    tileColors: null,
    solved: false,
    hasSteps: false,
    lastStep: 0,
    data: new Blob(),
  };
}

/** Runs the command in a worker, one request at a time. */
export class Engine {
  /** @type {Work | null} */
  work = null;
  /** @type {Worker | null} */
  #worker = null;
  #ready = false;
  /** @type {Pending | null} */
  #running = null;
  /** @type {Pending[]} */
  #waiting = [];

  /**
   * Sends a request, and resolves to its reply, or to null if it is stopped or cancelled first.
   * @param {Request["task"]} task
   * @param {import("./call.js").Call} call
   * @param {{ step?: number, zip?: boolean, kept?: boolean }} more
   * @returns {Promise<Reply | null>}
   */
  ask(task, call, { step = 0, zip = false, kept = false } = {}) {
    const request = { task, args: call.words(), language: pageLanguage(), names: namesOnScreen(), step, zip };
    return new Promise((settle) => {
      if (kept) this.cancel(); // it must not wait for a search that may never end
      this.#waiting.push({ request, files: filesOf(call), kept, settle });
      this.#advance();
    });
  }

  /**
   * Cancels the requests that are not kept, because their answers are no longer wanted.
   * @param {boolean} sameSteps whether the user has only moved to another step
   */
  cancel(sameSteps = false) {
    for (const pending of this.#waiting) if (!pending.kept) pending.settle(null);
    this.#waiting = this.#waiting.filter((pending) => pending.kept);
    if (!this.#running || this.#running.kept || !this.work) return;
    const left = this.work.began + (sameSteps ? PATIENCE_WITH_STEPS : PATIENCE) - performance.now();
    const cancelled = this.#running;
    setTimeout(() => this.#running === cancelled && this.#end(null), left);
  }

  stop() {
    for (const pending of this.#waiting.splice(0)) pending.settle(null);
    this.#end(null);
  }

  #advance() {
    if (this.#waiting.length === 0 || this.#running) return;
    if (!this.#worker) this.#start();
    const next = this.#ready && this.#waiting.shift();
    if (next) this.#begin(next);
  }

  /** @param {Pending} pending */
  async #begin(pending) {
    this.#running = pending;
    this.work = { task: say("working"), done: -1, began: performance.now() };
    const inputs = await Promise.all(pending.files.map(readInput));
    const buffers = inputs.flatMap(([, content]) => (typeof content === "string" ? [] : [content.buffer]));
    if (this.#running === pending) this.#worker?.postMessage({ request: pending.request, inputs }, buffers);
  }

  async #start() {
    const worker = new Worker(workerAddress);
    this.#worker = worker;
    this.work = { task: say("starting"), done: -1, began: performance.now() };
    worker.onmessage = (event) => this.#hear(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#hear({ crashed: true });
    };
    const core = await compiledCore;
    if (core) worker.postMessage({ core });
    else this.#fail(say("old browser"));
  }

  /** @param {import("./messages.js").News} news */
  #hear(news) {
    if ("crashed" in news) return this.#fail(say("crashed"));
    if ("wantsFont" in news) {
      const worker = this.#worker;
      builtInFont().then((font) => worker?.postMessage({ font }));
      return;
    }
    if ("task" in news) {
      if (this.work) this.work = { ...this.work, ...news };
      return;
    }
    this.#ready = true;
    if ("reply" in news) this.#running?.settle(news.reply);
    this.#running = this.work = null;
    this.#advance();
  }

  /** @param {string} error */
  #fail(error) {
    this.#running ??= this.#waiting.shift() ?? null;
    this.#end(errorReply(error));
  }

  /**
   * Terminates the worker, and goes on to the next waiting request.
   * @param {Reply | null} reply the reply to give to the running request
   */
  #end(reply) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#running?.settle(reply);
    this.#worker = this.#running = this.work = null;
    this.#ready = false;
    this.#advance();
  }
}

/** The engine that draws what is on the screen. */
export const viewer = new Engine();
/** The engine that saves, copies and answers questions, so that a change of picture does not cancel those. */
export const writer = new Engine();

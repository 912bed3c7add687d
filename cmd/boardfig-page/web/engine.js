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
 * @property {import("./files.js").NamedFile[]} files
 * @property {boolean} kept whether a newer request must wait for this one, instead of replacing it
 * @property {(reply: Reply | null) => void} settle
 */
/** @typedef {{ task: string, done: number, began: number }} Work */

// Cancelling a request means starting a new worker, which takes time. So a newer request first waits this many
// milliseconds for the older one to finish. If both draw a step it waits longer, since a new worker would have
// to count the steps again.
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
    side: 0,
    style: [],
    solved: false,
    hasSteps: false,
    lastStep: 0,
    data: new Blob(),
  };
}

/** Runs the command in a worker, one request at a time. A newer request replaces an older one that is not kept. */
export class Engine {
  /** @type {Work | null} */
  work = null;
  /** @type {Worker | null} */
  #worker = null;
  #ready = false;
  #timer = 0;
  /** @type {Pending | null} */
  #running = null;
  /** @type {Pending[]} */
  #waiting = [];

  /**
   * Sends a request, and resolves to its reply, or to null if it is stopped or replaced first.
   * @param {Request["task"]} task
   * @param {import("./call.js").Call} call
   * @param {{ step?: number, zip?: boolean, kept?: boolean }} more
   * @returns {Promise<Reply | null>}
   */
  ask(task, call, { step = 0, zip = false, kept = false } = {}) {
    const request = { task, args: call.words(), language: pageLanguage(), names: namesOnScreen(), step, zip };
    return new Promise((settle) => {
      if (this.#waiting.at(-1)?.kept === false) this.#waiting.pop()?.settle(null);
      this.#waiting.push({ request, files: filesOf(call), kept, settle });
      this.#advance();
    });
  }

  stop() {
    for (const pending of this.#waiting.splice(0)) pending.settle(null);
    this.#end(null);
  }

  #advance() {
    clearTimeout(this.#timer);
    const [next] = this.#waiting;
    if (!next || this.#running?.kept) return;
    if (!this.#worker) this.#start();
    if (this.#running && this.work) {
      const steps = this.#running.request.task === "step" && next.request.task === "step";
      const left = this.work.began + (steps ? PATIENCE_WITH_STEPS : PATIENCE) - performance.now();
      this.#timer = setTimeout(() => this.#end(null), left);
    } else if (this.#ready) {
      this.#waiting.shift();
      this.#begin(next);
    }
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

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
 * @property {boolean} kept that a newer request waits for it, and does not replace it
 * @property {(reply: Reply | null) => void} settle
 */
/** @typedef {{ task: string, done: number, began: number }} Work */

// A new worker takes a moment to start, so a newer request waits so many milliseconds for an
// older one to end by itself. A step waits longer for a step, whose run it would have to count again.
const PATIENCE = 400;
const PATIENCE_WITH_STEPS = 4000;

const workerAddress = addressOfScript(setup.worker);

/**
 * @param {string} refusal
 * @returns {Reply}
 */
function refusing(refusal) {
  return {
    code: 3,
    refusal,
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

/** The command, on a thread of its own. It has one request in hand, which a newer one replaces unless it is kept. */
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
   * Resolves to null if the request is stopped or replaced before it is done.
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

  /** @param {string} refusal */
  #fail(refusal) {
    this.#running ??= this.#waiting.shift() ?? null;
    this.#end(refusing(refusal));
  }

  /**
   * Ends the thread, and goes on to any request that waits.
   * @param {Reply | null} reply for the one in hand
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

/** For what is on the screen. */
export const viewer = new Engine();
/** For what the user takes away or asks, which looking at something else must not cut short. */
export const writer = new Engine();

// What passes between the page and its workers. Package engine has the same in Go.

/**
 * @typedef {object} Request
 * @property {"show" | "count" | "step" | "run"} task
 * @property {string[]} args
 * @property {string} language
 * @property {number} step
 * @property {boolean} zip
 */

/** @typedef {{ left: number, top: number, width: number, height: number, rows: number, cols: number }} BoardBounds */

/**
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {string} description
 * @property {string} narration
 * @property {BoardBounds | null} board
 */

/**
 * @typedef {object} Reply
 * @property {number} code the command's exit code
 * @property {string} refusal
 * @property {string} flag the one that the refusal names first
 * @property {boolean} needsFont
 * @property {string[]} notes
 * @property {string} text what the command prints
 * @property {Picture | null} picture
 * @property {boolean} solved
 * @property {boolean} hasSteps
 * @property {number} lastStep
 * @property {Blob} data the picture, or the file to save
 */

/** @typedef {{ core: WebAssembly.Module } | { font: ArrayBuffer } | Job} Order */
/** @typedef {[name: string, content: Uint8Array<ArrayBuffer> | "too large" | "unreadable"]} Input */
/** @typedef {{ request: Request, inputs: Input[] }} Job */

/**
 * @typedef {{ ready: true } | { wantsFont: true } | { task: string, done: number } | { reply: Reply } |
 *   { crashed: true }} News
 */

export {};

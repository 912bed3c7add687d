// The types of the messages between the page and its workers. Package engine declares the same types in Go.

/**
 * @typedef {object} Request
 * @property {"show" | "count" | "step" | "style" | "run"} task
 * @property {string[]} args
 * @property {string} language
 * @property {Record<string, string>} names the labels of the flags that are on the screen
 * @property {number} step
 * @property {boolean} zip
 */

/**
 * @typedef {object} BoardBounds
 * @property {number} left
 * @property {number} top
 * @property {number} width
 * @property {number} height
 * @property {number} rows
 * @property {number} cols
 * @property {string | null} outside in base 64, a bit for each square that is outside the board's region
 */

/**
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {string} description
 * @property {string} narration
 * @property {number} timeToRead in milliseconds
 * @property {BoardBounds | null} board
 */

/**
 * A flag in a style file.
 * @typedef {object} StyleFlag
 * @property {string} name
 * @property {string[]} values
 * @property {boolean} overridden whether the call does without it, because of its own flags
 */

/**
 * @typedef {object} Reply
 * @property {number} code the command's exit code
 * @property {string} error
 * @property {string} flag the flag that the error is about, or ""
 * @property {boolean} needsFont
 * @property {boolean} canSave whether the figure can be saved although it cannot be shown
 * @property {string[]} notes
 * @property {string} text what the command prints
 * @property {Picture | null} picture
 * @property {string} counted what was counted, if the text is a count
 * @property {string} size the board's size, which a file may have given
 * @property {string} proof the value of --fill that proves that there is no tiling, or ""
 * @property {StyleFlag[] | null} style
 * @property {string[] | null} tileColors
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

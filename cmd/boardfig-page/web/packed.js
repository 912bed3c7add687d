// The WebAssembly core and the font come after the script in the HTML file, gzipped, in base 64 and cut into
// parts. A worker unpacks each part while the browser is still parsing the next.

import { setup } from "./setup.js";

/** @param {string} script */
export function addressOfScript(script) {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/**
 * Resolves to the compiled core or the font's bytes, or to null if unpacking fails.
 * @param {"core" | "font"} name
 */
function unpack(name) {
  const unpacker = new Worker(addressOfScript(setup.unpacker));
  const parts = document.getElementsByClassName(name);
  let sent = 0;
  const sendWholeParts = () => {
    for (; parts[sent]?.nextSibling; sent++) {
      const text = /** @type {HTMLTemplateElement} */ (parts[sent]).content.textContent;
      unpacker.postMessage({ name, text });
      if (text === "") reader.disconnect(); // the last part is empty
    }
  };
  const reader = new MutationObserver(sendWholeParts);
  reader.observe(document.body, { childList: true });
  sendWholeParts();
  return new Promise((resolve) => {
    unpacker.onmessage = ({ data }) => resolve(data);
    unpacker.onerror = () => resolve(null);
  }).finally(() => unpacker.terminate());
}

/** @type {Promise<WebAssembly.Module | null>} */
export const compiledCore = unpack("core");

/**
 * Resolves to the Chinese font's bytes, which are empty if the page has no font.
 * @returns {Promise<ArrayBuffer>}
 */
export async function builtInFont() {
  return (await unpack("font")) ?? new ArrayBuffer(0);
}

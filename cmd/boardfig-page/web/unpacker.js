// A worker that takes the parts of the core or the font from packed.js, and returns them unpacked.

const inflater = new DecompressionStream("gzip");
const packedBytes = inflater.writable.getWriter();
let begun = false;

/** @param {string} text */
function fromBase64(text) {
  if ("fromBase64" in Uint8Array && Uint8Array.fromBase64 instanceof Function) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

/** @param {string} name */
async function whole(name) {
  const bytes = new Response(inflater.readable, { headers: { "Content-Type": "application/wasm" } });
  return name === "core" ? WebAssembly.compileStreaming(bytes) : bytes.arrayBuffer();
}

addEventListener("message", (/** @type {MessageEvent<{ name: string, text: string }>} */ { data: { name, text } }) => {
  if (!begun)
    whole(name)
      .then((made) => postMessage(made))
      .catch(() => postMessage(null));
  begun = true;
  (text ? packedBytes.write(fromBase64(text)) : packedBytes.close()).catch(() => null); // whole() reports the error
});

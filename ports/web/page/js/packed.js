// Fetches the large files. They are packed already, since a server may not do that.

import { unpacking } from "./lzma.js";
import { tr } from "./words.js";

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onBytes] Hears how long each piece is as it arrives.
 */
export async function fetchPacked(name, onBytes) {
  const response = await fetch(new URL(`../${name}.bin`, import.meta.url)).catch(() => {
    throw new Error(tr("the server cannot be reached"));
  });
  if (!response.ok || !response.body) {
    throw new Error(tr("the server answers {status}", { status: response.status }));
  }
  const counter = new TransformStream({
    transform(piece, onward) {
      onBytes?.(piece.length);
      onward.enqueue(piece);
    },
  });
  const unpacker = unpacking(() => new Error(tr("it is damaged")));
  return new Response(response.body.pipeThrough(counter).pipeThrough(unpacker));
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onBytes]
 */
export async function compile(name, onBytes) {
  const response = await fetchPacked(name, onBytes);
  response.headers.set("Content-Type", "application/wasm");
  return WebAssembly.compileStreaming(response);
}

/** @param {unknown} error */
export function cause(error) {
  return (error instanceof Error ? error.message || error.name : String(error)).replace(/\.$/, "");
}

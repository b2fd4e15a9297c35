// Decodes one picture and shrinks it, away from the page's thread. Answers with a file or a cause.

import { cause, compile } from "../js/packed.js";
import { speak, spoken, tr } from "../js/words.js";

/** @typedef {{file: Blob, mostPixels: number, browserKnowsIt: boolean}} Task */

const JPEG_QUALITY = 0.93;

/**
 * @param {Blob} file
 * @param {number} mostPixels
 */
async function byBrowser(file, mostPixels) {
  const whole = await createImageBitmap(file);
  const scale = Math.min(Math.sqrt(mostPixels / (whole.width * whole.height)), 1);
  const [width, height] = [whole.width, whole.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no room for it");
  context.imageSmoothingQuality = "high";
  context.drawImage(whole, 0, 0, width, height);
  whole.close();
  // JPEG is far smaller to keep, but would spoil pixel art and lose transparency.
  const { data } = context.getImageData(0, 0, width, height);
  const isOpaque = data.every((level, place) => place % 4 !== 3 || level === 255);
  const type = (scale < 1 || file.type === "image/jpeg") && isOpaque ? "image/jpeg" : "image/png";
  return canvas.convertToBlob({ type, quality: JPEG_QUALITY });
}

/**
 * The other end is decoders/src/lib.rs.
 * @param {Blob} file
 */
async function byDecoders(file) {
  const module = await compile("decoders").catch(() => {
    throw new Error(tr("its decoder could not be fetched; go online, and reload the page"));
  });
  const code = new Blob([spoken().code]);
  const bytes = new Uint8Array(await new Blob([code, file]).arrayBuffer());
  let given = new Uint8Array();
  const view = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8Array(memory.buffer, at >>> 0, length >>> 0);
  const page = {
    take: (/** @type {number} */ to) => view(to, bytes.length).set(bytes),
    /** @type {(from: number, length: number) => void} */
    give: (from, length) => void (given = view(from, length).slice()),
  };
  const { exports } = await WebAssembly.instantiate(module, { page });
  const { memory, shrink } = /** @type {{memory: WebAssembly.Memory, shrink: Function}} */ (
    exports
  );
  if (!shrink(code.size, file.size)) throw new Error(new TextDecoder().decode(given));
  return new Blob([given]);
}

/** @param {Task} task */
async function shrink({ file, mostPixels, browserKnowsIt }) {
  const shrunk = browserKnowsIt && (await byBrowser(file, mostPixels).catch(() => undefined));
  return shrunk || byDecoders(file);
}

onmessage = async ({ data }) => {
  speak(data.language);
  try {
    postMessage(await shrink(data.task));
  } catch (error) {
    const isPanic = error instanceof WebAssembly.RuntimeError;
    postMessage(isPanic ? tr("its decoder could not make sense of it") : cause(error));
  }
};

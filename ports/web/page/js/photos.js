// Makes a file fit for the console, whose ticks would wait while it decoded a large picture.

import { spoken, tr } from "./words.js";

/** The console's own limits. */
const LARGEST_FILE_BYTES = 64 << 20;
const MOST_PIXELS = 250e6;
const LARGEST_PHOTO_BYTES = 256 << 20;
/** A larger picture is shrunk to this, which leaves enough to zoom in five times. */
const KEPT_PIXELS = 2.5e6;
/** The console decodes a file of this size in a moment. */
const SMALL_BYTES = 1 << 20;
/** A colour profile comes within this much of a file's start. */
const HEAD_BYTES = 128 << 10;

/** The console's module reads these two, but for their colour profiles. */
const PLAIN = /^(\x89PNG|\xFF\xD8\xFF)/;
const PROFILE = /iCCP|cICP|ICC_PROFILE/;
/** It leaves HEIC, TIFF, WebP, GIF, QOI, BMP and Netpbm to the browser or the other module. */
const OTHER = /^(....ftyp|II[*+]\0|MM\0[*+]|RIFF....WEBP|GIF8|qoif|BM.{13}\0\0\0|P[1-7]\s+[\d#W])/s;
/** So it does TGA and icons, which cannot be told for sure from their first bytes. */
// eslint-disable-next-line no-control-regex
const PERHAPS_OTHER = /^.[\x00\x01][\x01-\x03\x09-\x0B]/s;
const NO_PICTURE = /^(MODE4|\0asm)/;

/**
 * The number of pixels, if the browser knows the format. This reads only the header.
 * @param {File} file
 * @returns {Promise<number | undefined>}
 */
function countPixels(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return new Promise((resolve) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = () => resolve(undefined);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/**
 * Chromium would not turn such a one upright.
 * @param {string} head
 */
function isWebpWithExif(head) {
  return head.startsWith("WEBPVP8X", 8) && (head.charCodeAt(20) & 8) !== 0;
}

/**
 * @param {import("../workers/shrink.js").Task} task
 * @param {AbortSignal} signal
 * @returns {Promise<Blob>}
 */
function shrink(task, signal) {
  signal.throwIfAborted();
  const worker = new Worker(new URL("../workers/shrink.js", import.meta.url), { type: "module" });
  worker.postMessage({ task, language: spoken() });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      data instanceof Blob ? resolve(data) : reject(new Error(data));
    worker.onerror = () =>
      reject(new Error(tr("its decoder could not be loaded; reload the page")));
    signal.onabort = reject;
  }).finally(() => worker.terminate());
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<Blob>}
 */
async function lightened(file, signal) {
  const start = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const head = Array.from(start, (byte) => String.fromCharCode(byte)).join("");
  if (NO_PICTURE.test(head) || file.size > LARGEST_PHOTO_BYTES) return file;
  const pixels = await countPixels(file);
  const task = { file, mostPixels: KEPT_PIXELS, browserKnowsIt: pixels !== undefined };
  // The other module refuses a vast picture by its header.
  if (pixels !== undefined && pixels > MOST_PIXELS) {
    return PLAIN.test(head) ? file : shrink({ ...task, browserKnowsIt: false }, signal);
  }
  if (isWebpWithExif(head)) {
    return shrink({ ...task, browserKnowsIt: false }, signal).catch(() => shrink(task, signal));
  }
  if (OTHER.test(head)) return shrink(task, signal);
  const isLight =
    pixels === undefined
      ? file.size <= SMALL_BYTES && !PERHAPS_OTHER.test(head)
      : pixels <= KEPT_PIXELS && PLAIN.test(head) && !PROFILE.test(head);
  // What else the file might be, or what is wrong with it, is for the console to say.
  return isLight ? file : shrink(task, signal).catch(() => file);
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 */
export async function prepare(file, signal) {
  const blob = await lightened(file, signal);
  if (blob.size > LARGEST_FILE_BYTES) {
    throw new Error(tr("it is larger than {size} MB", { size: LARGEST_FILE_BYTES >> 20 }));
  }
  return new Uint8Array(await blob.arrayBuffer());
}

// The player's files and the clipboard: picking, dropping, pasting, and downloads.

import { element, isHandheld } from "./elements.js";
import { answer, input } from "./module.js";
import { cause } from "./packed.js";
import { prepare } from "./photos.js";
import { tr } from "./words.js";

const SLOW_MS = 400;
const DOWNLOAD_KEPT_MS = 60_000;
/** A browser's own idea of a picture leaves out most of the old formats. */
const PICTURES = "image/*,.heic,.heif,.pcx,.iff,.lbm,.ilbm,.tga,.qoi,.pnm,.ppm,.pgm,.pbm,.pic";
/** @type {Record<string, string>} */
const TYPES = { png: "image/png", gif: "image/gif" };

const picker = element("picker", HTMLInputElement);
/** @type {AbortController | undefined} */
let opening;

/** @param {File} file */
async function open(file) {
  opening?.abort();
  const { signal } = (opening = new AbortController());
  let isSlow = false;
  const slow = setTimeout(() => {
    isSlow = true;
    input("notify", tr("Reading {file}...", { file: file.name }));
  }, SLOW_MS);
  try {
    const bytes = await prepare(file, signal);
    if (signal.aborted) return;
    if (isSlow) input("notify", "");
    input("open", file.name, bytes);
  } catch (error) {
    if (signal.aborted) return;
    input("notify", tr("Cannot open {file}: {cause}.", { file: file.name, cause: cause(error) }));
  } finally {
    clearTimeout(slow);
  }
}

/** @param {DataTransfer | null} transfer */
function take(transfer) {
  if (transfer?.files.length) open(transfer.files[0]);
  else input("paste", transfer?.getData("text/plain") ?? "");
}

/** @param {"file" | "picture" | "camera"} wanted */
function pick(wanted) {
  // A phone offers its photos only for the plain kind.
  const pictures = isHandheld ? "image/*" : PICTURES;
  picker.accept = wanted === "file" ? "" : pictures;
  if (wanted === "camera") picker.setAttribute("capture", "environment");
  else picker.removeAttribute("capture");
  picker.click();
}

/**
 * @param {string} name
 * @param {import("./module.js").Bytes} bytes
 */
function download(name, bytes) {
  const type = TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
}

/** @param {string} text */
function copy(text) {
  if (navigator.clipboard) {
    const refused = () => input("notify", tr("The browser has refused to copy that."));
    navigator.clipboard.writeText(text).catch(refused);
    return true;
  }
  // Without HTTPS there is only the old way.
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  return isCopied;
}

/** For Paste in a menu. Ctrl+V needs no leave. */
async function readClipboard() {
  try {
    const [item] = await navigator.clipboard.read();
    const type = item?.types.find((type) => type.startsWith("image/"));
    if (type) return open(new File([await item.getType(type)], `pasted.${type.slice(6)}`));
    const hasText = item?.types.includes("text/plain");
    input("paste", hasText ? await (await item.getType("text/plain")).text() : "");
  } catch {
    input("notify", tr("The browser keeps its clipboard to itself. Press Ctrl+V instead."));
  }
}

export function setUpFiles() {
  answer({
    pick,
    download,
    copy,
    clipboard: () => void readClipboard(),
    hasCamera: () => isHandheld,
  });
  picker.onchange = () => {
    if (picker.files?.length) open(picker.files[0]);
    picker.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) take(event.clipboardData);
  });
}

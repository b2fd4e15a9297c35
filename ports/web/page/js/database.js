// Where blobs outlast the tab: IndexedDB, and localStorage for the last changes of a closing tab.

import { fromBase64, toBase64 } from "./base64.js";

/**
 * A blob as of a moment. Of two copies the later counts, wherever each came from.
 * @typedef {object} Copy
 * @property {string} name
 * @property {import("./module.js").Bytes | null} contents Null for one that has been removed.
 * @property {number} at
 */

const BLOBS = "blobs";
const NOTE_PREFIX = "mode4.unsaved.";
const LARGEST_NOTED_BYTES = 512 << 10;
const ownNote = NOTE_PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("");

/** @type {IDBDatabase | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("mode4", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(BLOBS, { keyPath: "name" });
  const opened = await outcome(request);
  opened.onclose = () => (database = undefined);
  opened.onversionchange = () => {
    opened.close();
    database = undefined;
  };
  return (database = opened);
}

/** @returns {Promise<Copy[]>} */
export async function load() {
  return outcome((await open()).transaction(BLOBS).objectStore(BLOBS).getAll());
}

/**
 * Makes all of the changes or none. It starts before it returns, for a tab that is closing.
 * @param {(blobs: IDBObjectStore) => void} make
 */
async function change(make) {
  const transaction = (database ?? (await open())).transaction(BLOBS, "readwrite");
  make(transaction.objectStore(BLOBS));
  transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {Copy[]} copies */
export function save(copies) {
  return change((blobs) => copies.forEach((copy) => blobs.put(copy)));
}

/** @param {string[]} names */
export function forget(names) {
  return change((blobs) => names.forEach((name) => blobs.delete(name)));
}

/**
 * Writes at once what the database may get no time for. With no copies, it takes the note back.
 * @param {Copy[]} copies
 */
export function leaveNote(copies) {
  const lines = copies
    .filter(({ contents }) => (contents?.length ?? 0) <= LARGEST_NOTED_BYTES)
    .map((copy) => ({ ...copy, contents: copy.contents && toBase64(copy.contents) }));
  try {
    if (lines.length > 0) localStorage.setItem(ownNote, JSON.stringify(lines));
    else localStorage.removeItem(ownNote);
  } catch {
    // The database is still trying, and reports its own failure.
  }
}

/** What tabs have noted, and a function that throws those notes away. */
export function readNotes() {
  try {
    const notes = Object.entries(localStorage).filter(([key]) => key.startsWith(NOTE_PREFIX));
    /** @type {Copy[]} */
    const copies = notes
      .flatMap(([, text]) => JSON.parse(text))
      .map(({ name, at, contents }) => ({
        name,
        at,
        contents: contents === null ? null : fromBase64(contents),
      }));
    const unchanged = () => notes.filter(([key, text]) => localStorage.getItem(key) === text);
    return { copies, discard: () => unchanged().forEach(([key]) => localStorage.removeItem(key)) };
  } catch {
    return { copies: [], discard() {} };
  }
}

// The console's blobs. It needs its answers at once, so all of them are in memory, and each change
// goes on to the database and to the other tabs.

import * as database from "./database.js";
import { answer, isRunning, on, tell } from "./module.js";
import { tr } from "./words.js";

/** @typedef {import("./database.js").Copy} Copy */

/** A game under way grows several times a second, and its additions are gathered for this long. */
const APPEND_DELAY_MS = 500;
const REMOVAL_KEPT_MS = 24 * 60 * 60 * 1000;

/** @type {Map<string, Copy>} */
const blobs = new Map();
/** @type {Set<string>} Names whose last change has not been sent off. */
const unsent = new Set();
/** @type {Set<string>} Names whose last change is not known to be in the database. */
const unsafe = new Set();
const otherTabs = new BroadcastChannel("mode4 blobs");

/** @type {number | undefined} */
let timer;
let hasLeftNote = false;
let hasAskedToPersist = false;
/** @type {{isFull: boolean, isTold: boolean} | undefined} */
let trouble;

/** @param {Copy} copy */
function adopt(copy) {
  const isNewer = copy.at > (blobs.get(copy.name)?.at ?? 0);
  if (isNewer) blobs.set(copy.name, copy);
  return isNewer;
}

/** @param {Set<string>} names */
function copiesOf(names) {
  return [...names].flatMap((name) => blobs.get(name) ?? []);
}

/** @param {string} name */
function read(name) {
  return blobs.get(name)?.contents ?? undefined;
}

/**
 * @param {string} name
 * @param {Copy["contents"]} contents
 */
function put(name, contents, delay = 0) {
  adopt({ name, contents, at: Math.max(Date.now(), (blobs.get(name)?.at ?? 0) + 1) });
  unsent.add(name);
  unsafe.add(name);
  if (delay === 0) queueMicrotask(send);
  else timer ??= setTimeout(send, delay);
  if (/^(scores|states|boards)\//.test(name)) askToPersist();
  return true;
}

async function send() {
  clearTimeout(timer);
  timer = undefined;
  const copies = copiesOf(unsent);
  unsent.clear();
  if (copies.length === 0) return;
  otherTabs.postMessage(copies);
  try {
    await database.save(copies);
    for (const copy of copies) if (blobs.get(copy.name) === copy) unsafe.delete(copy.name);
    if (hasLeftNote) leaveNote();
  } catch (error) {
    complain(error);
  }
}

function leaveNote() {
  database.leaveNote(copiesOf(unsafe));
  hasLeftNote = unsafe.size > 0;
}

/** For a tab that may never run again. What has failed before gets another try. */
export function saveNow() {
  unsafe.forEach((name) => unsent.add(name));
  send();
  leaveNote();
}

/** Some browsers ask the player, so this waits until there is something to lose. */
function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {unknown} error */
function complain(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  trouble ??= { isFull, isTold: false };
  tellOfTrouble();
}

function tellOfTrouble() {
  if (!trouble || trouble.isTold || !isRunning()) return;
  trouble.isTold = true;
  const sentence = trouble.isFull
    ? tr("The browser's storage is full. Play goes on, but is not kept.")
    : tr("The browser refuses to store anything. Play goes on, but is not kept.");
  tell("notify", sentence);
}

/** @param {string} folder */
function list(folder) {
  const start = folder && `${folder.replace(/\/$/, "")}/`;
  const names = new Set();
  for (const { name, contents } of blobs.values()) {
    if (contents && name.startsWith(start))
      names.add(name.slice(start.length).replace(/\/.*/s, "/"));
  }
  return [...names];
}

/**
 * @param {string} name
 * @param {Uint8Array} more
 */
function append(name, more) {
  const old = read(name);
  if (!old) return undefined;
  const whole = new Uint8Array(old.length + more.length);
  whole.set(old);
  whole.set(more, old.length);
  return put(name, whole, APPEND_DELAY_MS);
}

/** @param {[string, string]} names */
function rename([from, to]) {
  const contents = read(from);
  return contents && put(from, null) && put(to, contents);
}

export async function openStorage() {
  otherTabs.onmessage = ({ data }) => data.forEach(adopt);
  on("start", tellOfTrouble);
  answer({
    read,
    length: (name) => read(name)?.length,
    write: (name, bytes) => put(name, bytes.slice()),
    append,
    rename,
    remove: (name) => read(name) && put(name, null),
    list,
  });

  const notes = database.readNotes();
  try {
    (await database.load()).forEach(adopt);
    const rescued = notes.copies.filter(adopt);
    if (rescued.length > 0) await database.save(rescued);
    notes.discard();
    // A removal is remembered only so that an older note cannot bring the blob back.
    const isSpent = (/** @type {Copy} */ copy) =>
      !copy.contents && copy.at < Date.now() - REMOVAL_KEPT_MS;
    const spent = [...blobs.values()].filter(isSpent).map(({ name }) => name);
    if (spent.length > 0) await database.forget(spent);
  } catch (error) {
    notes.copies.forEach(adopt);
    complain(error);
  }
}

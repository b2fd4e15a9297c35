// Which tab owns which game. A claim is a Web Lock, which the browser frees however the tab ends.
// The console cannot wait for a lock, so it goes by a list of the others' that is kept fresh.

import { answer } from "./module.js";

const PREFIX = "mode4 claim ";
const ROLL_CALL_MS = 150;

const otherTabs = new BroadcastChannel("mode4 claims");
/** @type {Map<string, {release: () => void, granted: Promise<unknown>}>} */
const own = new Map();
/** @type {Set<string>} */
let theirs = new Set();
/** @type {Set<string>} Claims that the browser may still list for this tab. */
const leaving = new Set();
/** @type {Set<string>} */
let calledOut = new Set();
/** There are none without HTTPS, or where storage is refused. */
let locks = /** @type {LockManager | undefined} */ (navigator.locks);

async function heldAnywhere() {
  if (locks) {
    const { held = [] } = await locks.query();
    const names = held.map(({ name = "" }) => name).filter((name) => name.startsWith(PREFIX));
    return names.map((name) => name.slice(PREFIX.length));
  }
  const names = (calledOut = new Set());
  otherTabs.postMessage("roll call");
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
  return [...names];
}

async function refresh() {
  const ownBefore = [...own.keys(), ...leaving];
  const names = await heldAnywhere();
  theirs = new Set(names.filter((name) => !own.has(name) && !ownBefore.includes(name)));
}

/** @param {string} name */
function claim(name) {
  if (own.has(name) || theirs.has(name)) return false;
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(undefined)));
  const granted = new Promise((resolve) => {
    const hold = () => {
      resolve(undefined);
      return released;
    };
    const held = locks ? locks.request(PREFIX + name, hold) : hold();
    held.then(() => {
      leaving.delete(name);
      otherTabs.postMessage("changed");
    });
  });
  own.set(name, { release, granted });
  granted.then(() => otherTabs.postMessage("changed"));
  return true;
}

/** @param {string} name */
function release(name) {
  own.get(name)?.release();
  if (own.delete(name)) leaving.add(name);
}

export function releaseAll() {
  [...own.keys()].forEach(release);
}

/**
 * Tabs that start together, as when a browser restores them, take turns.
 * @param {() => void} start
 */
export async function inTurn(start) {
  const turn = async () => {
    await refresh();
    start();
    const granted = Promise.all([...own.values()].map((claim) => claim.granted));
    await Promise.race([granted, new Promise((resolve) => setTimeout(resolve, 1000))]);
  };
  await (locks ? locks.request("mode4 start", turn) : turn());
}

export async function openClaims() {
  await locks?.query().catch(() => (locks = undefined));
  otherTabs.onmessage = ({ data }) => {
    if (data === "changed") refresh();
    else if (data === "roll call") otherTabs.postMessage([...own.keys()]);
    else data.forEach((/** @type {string} */ name) => calledOut.add(name));
  };
  // A tab that has closed or crashed says nothing.
  addEventListener("focus", refresh);
  setInterval(() => theirs.size > 0 && !document.hidden && refresh(), 1000);
  answer({ claim, release });
}

// The puzzles' recorded sounds, which are fetched a game at a time rather than with the console.

import { fromBase64 } from "./base64.js";
import { element } from "./elements.js";
import { answer, on } from "./module.js";
import { fetchPacked } from "./packed.js";

const RETRY_MS = 5000;
const CARTRIDGES = element("recordings", HTMLMetaElement).content.split(" ");

/** @type {Record<string, string>} Each WAV file as steps in base64, by its path in `roms/`. */
const files = {};
/** @type {Map<string, Promise<unknown>>} */
const fetches = new Map();

/** @param {string} cartridge */
function want(cartridge) {
  if (CARTRIDGES.includes(cartridge) && !fetches.has(cartridge)) {
    const fetched = fetchPacked(`recordings/${cartridge}`)
      .then(async (response) => Object.assign(files, await response.json()))
      .catch(() => setTimeout(() => fetches.delete(cartridge), RETRY_MS));
    fetches.set(cartridge, fetched);
  }
  return fetches.get(cartridge);
}

export function fetchAllRecordings() {
  return Promise.all(CARTRIDGES.map(want));
}

/** @param {string} link */
function wantLinked(link) {
  want(new URLSearchParams(link).get("run") ?? "");
}

/**
 * Undoes `as_steps` of assemble.py.
 * @param {Uint8Array} steps
 */
function fromSteps(steps) {
  const count = steps.length / 2;
  const wav = new DataView(new ArrayBuffer(steps.length));
  for (let place = 0, word = 0; place < count; place++) {
    word = (word + steps[place] + 256 * steps[count + place]) % 65536;
    wav.setUint16(2 * place, word, true);
  }
  return new Uint8Array(wav.buffer);
}

export function setUpRecordings() {
  wantLinked(location.hash.slice(1));
  on("status", ({ link }) => wantLinked(link));
  answer({
    recording(path) {
      want(path.split("/")[0]);
      return path in files ? fromSteps(fromBase64(files[path])) : undefined;
    },
  });
}

// `window.mode4`, for tests and bots.

import { answer, give, input, on } from "./module.js";
import { switched } from "./power.js";
import { fetchAllRecordings } from "./recordings.js";

/** @type {{resolve: (printed: object[]) => void, reject: (error: Error) => void} | undefined} */
let caller;
/** @type {object[]} */
let printed = [];
/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** @param {string | null | undefined} error */
function end(error) {
  if (error) caller?.reject(new Error(error));
  else caller?.resolve(printed);
  caller = undefined;
}

/**
 * Runs scripts one after another.
 * @param {() => void} begin
 * @param {Promise<unknown>} [ready] What it has to wait for.
 * @returns {Promise<object[]>}
 */
function queued(begin, ready) {
  const run = () =>
    new Promise((resolve, reject) => {
      caller = { resolve, reject };
      printed = [];
      begin();
    });
  return (last = Promise.allSettled([last, ready]).then(switched).then(run));
}

const mode4 = {
  /**
   * Runs lines on the console that is showing, and gives what they print.
   * @param {string} text
   */
  script: (text) =>
    queued(() => {
      const refusal = input("script", String(text));
      if (refusal) end(refusal);
    }),

  /**
   * Runs lines at full speed on a fresh console, which shows and stores nothing.
   * @param {string} text
   * @param {{run?: string, seed?: number}} [options]
   */
  headless: (text, { run, seed = 0 } = {}) =>
    queued(() => {
      if (!Number.isSafeInteger(seed) || seed < 0) return end("the seed must be a whole number");
      end(give({ headless: { run: run && String(run), seed, script: String(text) } }));
    }, fetchAllRecordings()),
};

/** @typedef {typeof mode4} Mode4 */

export function setUpScripting() {
  answer({ print: (json) => void printed.push(JSON.parse(json)), scriptEnded: end });
  on("failure", () => end("the console has failed"));
  on("status", ({ hasQuit }) => hasQuit && end(null));
  on("start", () => {
    end("the console has started again");
    Object.assign(window, { mode4 });
  });
}

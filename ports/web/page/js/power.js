// Switching the console on and off: at the start, for a link, on Quit, and after a panic.

import { inTurn, releaseAll } from "./claims.js";
import { isHandheld } from "./elements.js";
import { leaveFullscreen } from "./fullscreen.js";
import { STAND_INS } from "./keyboard.js";
import { LINES } from "./language.js";
import { discard, emit, give, instantiate, on, tell } from "./module.js";
import { cause } from "./packed.js";
import { hidePanel, showPanel } from "./panel.js";
import { saveNow } from "./storage.js";
import { showLink } from "./system.js";
import { tr } from "./words.js";

/** A second panic this soon would only be followed by a third. */
const SOON_MS = 3000;

/** @type {WebAssembly.Module} */
let module;
let failedAt = -Infinity;
/** @type {Promise<void>} */
let switching = Promise.resolve();

function switchOff() {
  tell("shutDown");
  discard();
  releaseAll();
  saveNow();
}

/** @param {string} [notice] */
function switchOn(notice) {
  const start = () => {
    const refusal = give({
      start: { link: location.hash.slice(1), standIns: STAND_INS, isHandheld, lines: LINES },
    });
    if (refusal) throw new Error(refusal);
    hidePanel();
    emit("start");
    if (notice) tell("notify", notice);
    tell("advance", 0);
  };
  const restart = async () => {
    switchOff();
    const plugIn = await instantiate(module);
    await inTurn(() => {
      plugIn();
      start();
    });
  };
  return (switching = switching.then(restart).catch(giveUp));
}

/** Settles once the console is not in the middle of starting. */
export function switched() {
  return switching;
}

/** @param {unknown} error */
export function giveUp(error) {
  discard();
  const sentence = tr("mode4 cannot start: {cause}.", { cause: cause(error) });
  showPanel(sentence, tr("Try again"), () => location.reload());
}

/** @param {unknown} error */
function recover(error) {
  console.error(error);
  releaseAll();
  showLink("");
  if (performance.now() < failedAt + SOON_MS) giveUp(error);
  else
    switchOn(tr("Something went wrong, and the console has started again. Your saves are safe."));
  failedAt = performance.now();
}

/** A page cannot close its tab. */
function quit() {
  switchOff();
  leaveFullscreen();
  showLink("");
  const sentence = tr("The console is switched off. You can close this tab.");
  showPanel(sentence, tr("Switch on"), () => switchOn());
}

function suspend() {
  tell("suspend");
  saveNow();
}

/** @param {WebAssembly.Module} compiled */
export function setUpPower(compiled) {
  module = compiled;
  on("failure", recover);
  on("status", ({ hasQuit }) => hasQuit && queueMicrotask(quit));
  document.addEventListener("visibilitychange", () => document.hidden && suspend());
  addEventListener("pagehide", switchOff);
  // Other tabs may have played on while this page was put by.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("hashchange", () => switchOn());
  return switchOn();
}

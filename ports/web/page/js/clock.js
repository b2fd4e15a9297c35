// Sixty ticks a second, whatever the screen's rate.

import { pollGamepads } from "./gamepads.js";
import { answer, isRunning, on, tell } from "./module.js";

const TICK_MS = 1000 / 60;
/** After a longer stall, the rest of the time is dropped rather than raced through. */
const MOST_TICKS_BEHIND = 10;
/** A frame keeps to its usual number of ticks until the console is this far ahead or behind. */
const SLACK_TICKS = 0.75;
/** After this long with no input, sound or change in the picture, ticks come in batches. */
const DOZE_AFTER_TICKS = 30;
const DOZE_MS = 5 * TICK_MS;

let last = 0;
let owed = 0;
let stillTicks = 0;
/** @type {number | undefined} */
let frame;
/** @type {number | undefined} */
let doze;

/** @param {number} now */
function advanceTo(now) {
  const passed = Math.min(Math.max(now - last, 0) / TICK_MS, MOST_TICKS_BEHIND);
  last = Math.max(now, last);
  owed += passed;
  const usual = Math.round(passed);
  const ticks = Math.max(Math.abs(owed - usual) < SLACK_TICKS ? usual : Math.round(owed), 0);
  owed -= ticks;
  stillTicks += ticks;
  if (ticks > 0) tell("advance", ticks);
}

/** @param {number} now */
function onFrame(now) {
  // A pad sends no events, so there is no dozing while there is one.
  if (pollGamepads()) stillTicks = 0;
  advanceTo(now);
  frame = undefined;
  if (stillTicks < DOZE_AFTER_TICKS) askForFrame();
  else doze = setTimeout(askForFrame, DOZE_MS);
}

function askForFrame() {
  clearTimeout(doze);
  doze = undefined;
  if (isRunning()) frame ??= requestAnimationFrame(onFrame);
}

function wake() {
  const wasDozing = stillTicks >= DOZE_AFTER_TICKS;
  // The ticks that were slept through came before this input.
  if (wasDozing && !document.hidden) advanceTo(performance.now());
  stillTicks = 0;
  askForFrame();
}

function startAnew() {
  last = performance.now();
  owed = 0;
  stillTicks = 0;
  askForFrame();
}

export function setUpClock() {
  on("start", startAnew);
  on("input", wake);
  on("activity", () => (stillTicks = 0));
  document.addEventListener("visibilitychange", startAnew);
  answer({ job: () => void setTimeout(() => tell("work")) });
}

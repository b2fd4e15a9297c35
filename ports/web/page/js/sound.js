// Each tick's samples are queued to start on the very sample at which the last ones end.

import { answer, emit } from "./module.js";

const SAMPLE_RATE = 48000;
const TICK_SAMPLES = SAMPLE_RATE / 60;
/** How far ahead of the speaker a sound is queued. It grows each time that the queue runs dry. */
const SHORTEST_LEAD = 3 * TICK_SAMPLES;
const LONGEST_LEAD = 9 * TICK_SAMPLES;
const MOST_DRIFT = 2 * TICK_SAMPLES;
/** Ticks that would be heard later than this are dropped. */
const LONGEST_QUEUE = 24 * TICK_SAMPLES;

/** @type {AudioContext | undefined} */
let context;
let lead = SHORTEST_LEAD;
/** The sample at which the queue ends. */
let end = 0;
/** The samples of silence since then. */
let rest = Infinity;

/** @param {Uint8Array} bytes None for a silent tick. */
function play(bytes) {
  if (bytes.length > 0) emit("activity");
  if (context?.state !== "running" || bytes.length === 0) {
    rest += TICK_SAMPLES;
    return;
  }
  const now = Math.ceil(context.currentTime * SAMPLE_RATE);
  if (rest === 0 && end < now) lead = Math.min(lead + TICK_SAMPLES, LONGEST_LEAD);
  // The two clocks drift apart, and a rest is where that can be made up unheard.
  const keepsTime = rest === 0 ? end >= now : Math.abs(end + rest - now - lead) < MOST_DRIFT;
  end = keepsTime ? end + rest : Math.max(end, now + lead);
  rest = 0;
  if (end < now + LONGEST_QUEUE) queue(context, bytes);
}

/**
 * @param {AudioContext} context
 * @param {Uint8Array} bytes
 */
function queue(context, bytes) {
  const levels = new Int16Array(bytes.slice().buffer);
  const buffer = context.createBuffer(1, levels.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(Float32Array.from(levels, (level) => level / 32768));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(end / SAMPLE_RATE);
  end += levels.length;
}

/** A browser allows sound only after a touch or a key, and may want another after a phone call. */
function switchOn() {
  if (!context || context.state === "closed") {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    context = new AudioContext({ sampleRate: SAMPLE_RATE });
    context.onstatechange = resume;
    end = 0;
    rest = Infinity;
  }
  resume();
}

function resume() {
  if (context?.state !== "running" && !document.hidden) context?.resume().catch(() => {});
}

export function setUpSound() {
  answer({ play: (_, bytes) => play(bytes) });
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(gesture, switchOn, { capture: true });
  }
  addEventListener("gamepadconnected", switchOn);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) context?.suspend().catch(() => {});
    else resume();
  });
}

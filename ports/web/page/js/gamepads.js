// Gamepads, which a browser leaves to be polled.

import { emit, input, on } from "./module.js";

/** The standard mapping, by number. The triggers do as the shoulders do. */
const BUTTONS = Object.entries({
  South: [0],
  East: [1],
  West: [2],
  North: [3],
  L: [4, 6],
  R: [5, 7],
  Select: [8],
  Start: [9],
  Up: [12],
  Down: [13],
  Left: [14],
  Right: [15],
});

/** @type {Map<number, {down: Set<string>, axes: number[]}>} What the console knows of each pad. */
const known = new Map();

/** @param {Gamepad} gamepad */
function follow({ index: pad, buttons, axes }) {
  const seen = known.get(pad) ?? { down: new Set(), axes: [0, 0, 0, 0] };
  known.set(pad, seen);
  for (const [button, numbers] of BUTTONS) {
    const isDown = numbers.some((number) => buttons[number]?.pressed);
    if (isDown === seen.down.has(button)) continue;
    if (isDown) seen.down.add(button);
    else seen.down.delete(button);
    input("padButton", { pad, button, isDown });
  }
  const leans = seen.axes.map((_, axis) => axes[axis] || 0);
  if (leans.some((lean, axis) => lean !== seen.axes[axis])) {
    seen.axes = leans;
    input("padSticks", { pad, left: leans.slice(0, 2), right: leans.slice(2) });
  }
}

function connected() {
  try {
    return navigator.getGamepads().flatMap((gamepad) => (gamepad?.connected ? [gamepad] : []));
  } catch {
    // A page without HTTPS, or in another's frame, may be refused them.
    return [];
  }
}

/** Returns whether there are any. */
export function pollGamepads() {
  const gamepads = connected();
  for (const pad of known.keys()) {
    if (gamepads.some(({ index }) => index === pad)) continue;
    known.delete(pad);
    input("padLost", pad);
  }
  // Every window that is in sight hears a pad.
  if (gamepads.length > 0 && document.hasFocus()) gamepads.forEach(follow);
  return gamepads.length > 0;
}

export function setUpGamepads() {
  on("start", () => known.clear());
  addEventListener("gamepadconnected", () => emit("input"));
}

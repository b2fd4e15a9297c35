// The mouse and its wheel.

import { modifiersOf } from "./keyboard.js";
import { input, isRunning } from "./module.js";
import { pixelAt } from "./picture.js";

const BUTTONS = ["Left", "Middle", "Right"];
/** A touchpad's small steps add up to a notch at this distance. */
const NOTCH_PIXELS = 50;

/** @type {Set<string>} */
const down = new Set();
let wheeled = 0;
/** A browser follows a tap with a mouse's events. */
let isMouse = true;

/**
 * Whether it is on one of the page's own controls.
 * @param {Event} event
 */
export function isOnAControl({ target }) {
  return target instanceof Element && !!target.closest("button, input, #choices, #cross, #panel");
}

/**
 * @param {MouseEvent} event
 * @param {boolean} isDown
 */
function click(event, isDown) {
  const button = BUTTONS[event.button];
  if (isDown ? !button || !isMouse || isOnAControl(event) : !down.delete(button)) return;
  if (isDown) down.add(button);
  input("click", { button, at: pixelAt(event), modifiers: modifiersOf(event), isDown });
}

/** @param {WheelEvent} event */
function onWheel(event) {
  if (event.ctrlKey || isOnAControl(event)) return;
  const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  wheeled += isInPixels ? event.deltaY : event.deltaY * NOTCH_PIXELS;
  if (Math.abs(wheeled) < NOTCH_PIXELS) return;
  input("wheel", Math.sign(wheeled));
  wheeled = 0;
}

export function setUpMouse() {
  addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"));
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") input("move", pixelAt(event));
  });
  // Unlike a pointer's events, these come for a second button too.
  addEventListener("mousedown", (event) => click(event, true));
  addEventListener("mouseup", (event) => click(event, false));
  addEventListener("wheel", onWheel);
  addEventListener("contextmenu", (event) => {
    if (isRunning() && !(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
}

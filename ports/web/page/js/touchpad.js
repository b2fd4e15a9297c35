// The D-pad and its two buttons, which the console takes for its first gamepad.

import { element } from "./elements.js";
import { input, on } from "./module.js";

const PREFERENCE = "mode4.pad";
/** This share of the cross, at its middle, points nowhere. */
const DEAD_SHARE = 0.1;

const toggle = element("show-pad", HTMLButtonElement);
const cross = element("cross", HTMLElement);
const face = element("face", HTMLElement);
/** @type {Map<number, string | undefined>} The button under each finger. */
const fingers = new Map();

/** @param {boolean} isShown */
function show(isShown) {
  document.body.classList.toggle("pad", isShown);
  toggle.setAttribute("aria-checked", String(isShown));
}

/** @param {boolean} [isWanted] Sets it, if given. */
function preference(isWanted) {
  try {
    if (isWanted !== undefined) localStorage.setItem(PREFERENCE, String(isWanted));
    return localStorage.getItem(PREFERENCE) === "true";
  } catch {
    return isWanted ?? false;
  }
}

/**
 * @param {number} finger
 * @param {string | undefined} button
 */
function moveTo(finger, button) {
  const before = fingers.get(finger);
  fingers.set(finger, button);
  if (button === before) return;
  if (before) press(before, false);
  if (button) press(button, true);
}

/**
 * @param {string} button
 * @param {boolean} isDown
 */
function press(button, isDown) {
  document.querySelector(`[data-pad="${button}"]`)?.classList.toggle("down", isDown);
  input("padButton", { pad: 0, button, isDown });
}

/** @param {PointerEvent} event */
function steer({ pointerId, clientX, clientY }) {
  const { left, top, width, height } = cross.getBoundingClientRect();
  const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / height - 0.5];
  if (Math.hypot(x, y) < DEAD_SHARE) moveTo(pointerId, undefined);
  else if (Math.abs(x) > Math.abs(y)) moveTo(pointerId, x > 0 ? "Right" : "Left");
  else moveTo(pointerId, y > 0 ? "Down" : "Up");
}

/** @param {PointerEvent} event */
function lift({ pointerId }) {
  moveTo(pointerId, undefined);
  fingers.delete(pointerId);
}

export function setUpTouchpad() {
  let isNeeded = false;
  show(preference());
  toggle.onclick = () => show(preference(!document.body.classList.contains("pad")));
  on("status", ({ wantsPad }) => {
    if (wantsPad !== isNeeded) show(wantsPad || preference());
    isNeeded = wantsPad;
  });

  cross.onpointerdown = steer;
  cross.onpointermove = (event) => fingers.has(event.pointerId) && steer(event);
  for (const button of face.querySelectorAll("button")) {
    button.onpointerdown = (event) => moveTo(event.pointerId, button.dataset.pad);
  }
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
}

// Follows one finger, on the picture or beside it. The console reads taps and swipes from it.

import { element, isHandheld } from "./elements.js";
import { input } from "./module.js";
import { isOnAControl } from "./mouse.js";
import { WIDTH, canvas, pixelAt } from "./picture.js";

const FINGERTIP_CSS_PIXELS = 44;

const swap = element("swap", HTMLButtonElement);
/** @type {number | undefined} */
let finger;

const isSwapped = () => swap.getAttribute("aria-checked") === "true";

/** @param {PointerEvent} event */
function onDown(event) {
  if (event.pointerType === "mouse" || isOnAControl(event)) return;
  // Two thumbs may take turns to swipe, so the later takes over.
  finger = event.pointerId;
  const width = Math.round((FINGERTIP_CSS_PIXELS * WIDTH) / Math.max(canvas.clientWidth, 1));
  input("fingerDown", { at: pixelAt(event), button: isSwapped() ? "Right" : "Left", width });
}

/**
 * @param {PointerEvent} event
 * @param {"fingerUp" | "fingerCancel"} order
 */
function onEnd(event, order) {
  if (event.pointerId === finger) {
    finger = undefined;
    input(order);
  }
  // Not before it lifts, since the controls move the picture.
  if (event.pointerType === "touch") document.body.classList.add("touch");
}

export function setUpTouch() {
  document.body.classList.toggle("touch", isHandheld);
  addEventListener("pointerdown", onDown);
  addEventListener("pointermove", (event) => {
    if (event.pointerId === finger) input("fingerMove", pixelAt(event));
  });
  addEventListener("pointerup", (event) => onEnd(event, "fingerUp"));
  addEventListener("pointercancel", (event) => onEnd(event, "fingerCancel"));
  // Safari zooms and shows its own magnifier, whatever the style sheet says.
  addEventListener("gesturestart", (event) => event.preventDefault());
  const keepFromBrowser = (/** @type {TouchEvent} */ event) => {
    if (event.cancelable && !isOnAControl(event)) event.preventDefault();
  };
  addEventListener("touchstart", keepFromBrowser, { passive: false });
  swap.onclick = () => swap.setAttribute("aria-checked", String(!isSwapped()));
}

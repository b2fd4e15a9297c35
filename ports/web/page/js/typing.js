// A phone's keyboard comes up only for a real field, and rewrites whole words in it. So the page has
// one, and each change of its text reaches the console's field as keys.

import { element } from "./elements.js";
import { strike } from "./keyboard.js";
import { on } from "./module.js";
import { canvas, pixelAt } from "./picture.js";

const field = element("typing", HTMLInputElement);
/** @type {import("./module.js").Status["field"]} */
let entry = null;
/** @type {string[]} */
let sent = [];

function sendChange() {
  // A fade that is under way takes a key for itself.
  strike("Other");
  const letters = [...field.value];
  let same = 0;
  while (same < sent.length && sent[same] === letters[same]) same += 1;
  sent.slice(same).forEach(() => strike("Backspace"));
  letters.slice(same).forEach((letter) => strike(letter === " " ? "Space" : "Other", letter));
  sent = letters;
}

function clear() {
  field.value = "";
  sent = [];
}

/** @param {import("./module.js").Status} status */
function follow(status) {
  if (JSON.stringify(status.field) === JSON.stringify(entry)) return;
  entry = status.field;
  clear();
  field.hidden = !entry;
  field.inputMode = entry?.typing === "digits" ? "numeric" : "text";
  field.autocapitalize = entry?.typing === "name" ? "words" : "none";
  if (!entry) field.blur();
  else if (entry.typing !== "field") field.focus();
}

/** @param {PointerEvent} event */
function onTap(event) {
  if (!entry || event.pointerType === "mouse") return;
  const [[x, y], [left, top, width, height]] = [pixelAt(event), entry.area];
  const isOnIt = x >= left && x < left + width && Math.abs(y - top - height / 2) <= height;
  if (isOnIt) field.focus();
}

export function setUpTyping() {
  on("status", follow);
  field.oninput = sendChange;
  // The console takes the Enter itself, and may stay in the same field.
  field.onkeydown = (event) => void (event.key === "Enter" && !event.isComposing && clear());
  canvas.addEventListener("pointerup", onTap);
}

// What covers the page while no console runs.

import { element } from "./elements.js";

const panel = element("panel", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const again = element("again", HTMLButtonElement);

/** @param {number} bytes */
export function showProgress(bytes) {
  progress.value += bytes;
}

/**
 * @param {string} sentence
 * @param {string} label
 * @param {() => void} action
 */
export function showPanel(sentence, label, action) {
  panel.hidden = false;
  progress.hidden = true;
  element("message", HTMLElement).textContent = sentence;
  again.hidden = false;
  again.textContent = label;
  again.onclick = action;
  again.focus();
}

export function hidePanel() {
  panel.hidden = true;
}

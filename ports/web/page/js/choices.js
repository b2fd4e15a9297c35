// The menus, buttons and keys of the screen, again beside it and large enough for a thumb.

import { element } from "./elements.js";
import { input, on } from "./module.js";

const list = element("choices", HTMLElement);
let listed = "";
/** @type {number | undefined} The finger that is holding a choice. */
let holder;

/** @param {string | {choice: number}} aid */
function choose(aid) {
  input("choose", aid);
  input("letGo");
}

/**
 * @param {{label: string, isHeld: boolean}} choice
 * @param {number} place
 */
function buttonFor({ label, isHeld }, place) {
  const button = document.createElement("button");
  button.textContent = label;
  if (isHeld) {
    button.className = "held";
    button.onpointerdown = (event) => {
      holder = event.pointerId;
      input("choose", { choice: place });
    };
  } else {
    button.onclick = () => choose({ choice: place });
  }
  return button;
}

/** @param {PointerEvent} event */
function letGo(event) {
  if (event.pointerId !== holder) return;
  holder = undefined;
  input("letGo");
}

export function setUpChoices() {
  element("menu", HTMLButtonElement).onclick = () => choose("systemMenu");
  element("back", HTMLButtonElement).onclick = () => choose("back");
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);
  on("status", ({ choices }) => {
    const json = JSON.stringify(choices);
    if (json === listed) return;
    listed = json;
    list.replaceChildren(...choices.map(buttonFor));
    list.scrollTop = 0;
  });
}

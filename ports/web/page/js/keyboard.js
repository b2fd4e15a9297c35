// Keys, and which of them stay the browser's.

import { input, isRunning } from "./module.js";

/** Keys that the browser keeps, each with the one that does its work here. */
export const STAND_INS = [
  ["f5", "alt+s"],
  ["f11", "alt+enter"],
  ["f12", "alt+p"],
  ["shift+f12", "alt+c"],
  ["ctrl+n", "alt+n"],
  ["ctrl+r", "alt+r"],
  ["ctrl+q", "alt+q"],
];

const NAMED = new Set(
  "Enter Escape Space Tab Backspace Delete Insert Home End PageUp PageDown".split(" "),
);
/** @type {Record<string, string>} */
const PUNCTUATION = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/** @type {Map<string, unknown>} What each key that is down went down as. */
const down = new Map();

/**
 * The console's name for a key's place, which is `Key` in Rust.
 * @param {KeyboardEvent} event
 */
function placeOf({ code, key }) {
  const [, kind, rest] = /^(Key|Digit|Numpad)(.)$/.exec(code) ?? [];
  if (kind === "Numpad") return { Keypad: Number(rest) };
  if (kind) return { Char: rest.toLowerCase() };
  if (Object.hasOwn(PUNCTUATION, code)) return { Char: PUNCTUATION[code] };
  // These go by name, since a phone's keyboard gives no place and people swap Caps Lock for Esc.
  if (/^F([1-9]|1\d|2[0-4])$/.test(key)) return { Function: Number(key.slice(1)) };
  if (/^Arrow(Left|Right|Up|Down)$/.test(key)) return key.slice("Arrow".length);
  if (key === " ") return "Space";
  if (NAMED.has(key)) return key;
  return characterOf(key) ? "Other" : undefined;
}

/** @param {string} key */
function characterOf(key) {
  return [...key].length === 1 ? key : null;
}

/** @param {KeyboardEvent | MouseEvent} event */
export function modifiersOf(event) {
  // Windows reports AltGr as Ctrl with Alt. A Mac reports Option as AltGr, and it has to be Alt.
  const isAltGr = event.ctrlKey && event.getModifierState("AltGraph");
  const { shiftKey, ctrlKey, altKey, metaKey } = event;
  return { shift: shiftKey, ctrl: ctrlKey && !isAltGr, alt: altKey && !isAltGr, logo: metaKey };
}

/**
 * Reloading, tabs, zooming, the address bar, the tools and pasting.
 * @param {KeyboardEvent} event
 */
function isTheBrowsers(event) {
  const { shift, ctrl, alt, logo } = modifiersOf(event);
  const isLatin = /^[ -~]$/.test(event.key);
  const key = (isLatin ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (/^f(5|11|12)$/.test(key) || (shift && key === "insert")) return true;
  if (alt) return ctrl || logo || /^(arrow|f4|tab|d$)/.test(key);
  if (!ctrl && !logo) return false;
  return shift ? key !== "z" : /^([lnqrtvw\d+=-]|tab|pageup|pagedown)$/.test(key);
}

/**
 * Text in the touch screen's field reaches the console as it changes.
 * @param {KeyboardEvent} event
 */
function isForTheField({ target, key, altKey }) {
  if (!(target instanceof HTMLInputElement)) return false;
  return key === "Backspace" ? target.value !== "" : characterOf(key) !== null && !altKey;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (!isRunning() || event.isComposing || isTheBrowsers(event) || isForTheField(event)) return;
  const key = placeOf(event);
  // Alt alone would bring up the browser's menu.
  if (key || event.key === "Alt") event.preventDefault();
  if (!key) return;
  down.set(event.code, key);
  const [character, modifiers] = [characterOf(event.key), modifiersOf(event)];
  input("keyDown", { key, character, modifiers, isRepeat: event.repeat });
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  // A Mac says nothing of keys that come up while Command is down.
  for (const code of event.key === "Meta" ? [...down.keys()] : [event.code]) {
    if (down.has(code)) input("keyUp", down.get(code));
    down.delete(code);
  }
}

/**
 * Presses a key and lets it go.
 * @param {string} key
 * @param {string | null} character
 */
export function strike(key, character = null) {
  const modifiers = { shift: false, ctrl: false, alt: false, logo: false };
  input("keyDown", { key, character, modifiers, isRepeat: false });
  input("keyUp", key);
}

export function setUpKeyboard() {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp);
  addEventListener("blur", () => {
    down.clear();
    input("blur");
  });
}

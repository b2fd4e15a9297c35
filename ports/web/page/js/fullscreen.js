// Keeps the browser's full-screen and the console's setting alike. Either may change first.

import { input, on, tell } from "./module.js";
import { tr } from "./words.js";

let isWanted = false;

const isOn = () => Boolean(document.fullscreenElement);

async function enter() {
  try {
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
  } catch {
    input("fullscreen", false);
    const why = document.fullscreenEnabled
      ? tr("The browser has not allowed full screen. A click, tap or key has to ask for it.")
      : tr("This browser has no full screen. Add mode4 to the home screen instead.");
    input("notify", why);
    return;
  }
  // Esc belongs to the games. Where a browser grants this, holding it still leaves full-screen.
  const { keyboard } = /** @type {{keyboard?: {lock(keys: string[]): Promise<void>}}} */ (
    navigator
  );
  keyboard?.lock(["Escape"]).catch(() => {});
}

export function leaveFullscreen() {
  if (isOn()) document.exitFullscreen().catch(() => {});
}

export function setUpFullscreen() {
  // No page may start in full-screen, whatever was remembered.
  on("start", () => tell("fullscreen", (isWanted = isOn())));
  on("status", ({ isFullscreen }) => {
    if (isFullscreen === isWanted) return;
    isWanted = isFullscreen;
    if (!isWanted) leaveFullscreen();
    else if (!isOn()) enter();
  });
  document.addEventListener("fullscreenchange", () => input("fullscreen", isOn()));
}

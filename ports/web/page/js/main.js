// Puts the page together.

import { setUpChoices } from "./choices.js";
import { openClaims } from "./claims.js";
import { setUpClock } from "./clock.js";
import { setUpFiles } from "./files.js";
import { setUpFullscreen } from "./fullscreen.js";
import { setUpGamepads } from "./gamepads.js";
import { setUpKeyboard } from "./keyboard.js";
import { setUpLanguage } from "./language.js";
import { setUpLoupe } from "./loupe.js";
import { setUpMouse } from "./mouse.js";
import { compile } from "./packed.js";
import { showProgress } from "./panel.js";
import { setUpPicture } from "./picture.js";
import { giveUp, setUpPower } from "./power.js";
import { setUpRecordings } from "./recordings.js";
import { setUpScripting } from "./scripting.js";
import { setUpSound } from "./sound.js";
import { openStorage } from "./storage.js";
import { setUpSystem } from "./system.js";
import { setUpTouch } from "./touch.js";
import { setUpTouchpad } from "./touchpad.js";
import { setUpTyping } from "./typing.js";

try {
  setUpLanguage();
  const loading = Promise.all([compile("console", showProgress), openStorage(), openClaims()]);
  setUpSystem();
  setUpClock();
  setUpPicture();
  setUpSound();
  setUpRecordings();
  setUpFullscreen();
  setUpKeyboard();
  setUpMouse();
  setUpGamepads();
  setUpTouch();
  setUpLoupe();
  setUpChoices();
  setUpTouchpad();
  setUpTyping();
  setUpFiles();
  setUpScripting();
  const [module] = await loading;
  await setUpPower(module);
  // There is none without HTTPS, and then the page needs its server each time.
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register("offline.js").catch(console.warn);
} catch (error) {
  giveUp(error);
}

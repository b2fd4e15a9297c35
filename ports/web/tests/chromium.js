// Starts the Chromium that is on the PATH, or the one that MODE4_CHROMIUM names.

import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 390, height: 750 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 350 } };

/** @param {string[]} flags */
export function launch(...flags) {
  const executablePath =
    process.env.MODE4_CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}

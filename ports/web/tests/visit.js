// A visitor with a browser of their own, and the tabs that they open.

import assert from "node:assert/strict";
import { after } from "node:test";
import { DESKTOP, launch } from "./chromium.js";
import { serve } from "./server.js";
import { PATIENCE_MS, Tab } from "./tab.js";

/** @type {ReturnType<typeof launch> | undefined} */
let browser;
after(async () => (await browser)?.close());

/** The console pauses when its clock jumps, as it would whenever a busy machine stalled. */
function steadyClock() {
  const realNow = Date.now;
  let [last, lost] = [realNow(), 0];
  Date.now = () => {
    const now = realNow();
    lost += Math.max(now - last - 500, 0);
    last = now;
    return now - lost;
  };
}

/**
 * The test fails if a page throws, or asks anything of another server.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {import("playwright-core").Browser} [ownBrowser] Otherwise a file's tests share one.
 */
export async function visitor(test, device = DESKTOP, ownBrowser) {
  const site = await serve();
  const context = await (ownBrowser ?? (await (browser ??= launch()))).newContext({
    serviceWorkers: "block",
    ...device,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(steadyClock);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(site.url))
      faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    await ownBrowser?.close();
    site.close();
    assert.deepEqual(faults, []);
  });

  const blank = async () => {
    const page = await context.newPage();
    // Catching the picker takes a moment to switch on.
    page.on("filechooser", () => {});
    return new Tab(page, await context.newCDPSession(page), Boolean(device.hasTouch));
  };
  const open = async (link = "") => {
    const tab = await blank();
    await tab.page.goto(`${site.url}#${link}`);
    return tab.started();
  };
  return { site, context, blank, open };
}

/** Opens the page in a new browser. */
export async function visit(test, link = "", device = DESKTOP) {
  return (await visitor(test, device)).open(link);
}

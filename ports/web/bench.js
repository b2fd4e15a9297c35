// Measures the page in target/dist/web, and prints its tables for docs/reference/figures.md.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { DESKTOP, PHONE, launch } from "./tests/chromium.js";
import { photo } from "./tests/pixels.js";
import { SITE, serve } from "./tests/server.js";
import { Tab } from "./tests/tab.js";

const LINE = {
  offline: false,
  latency: 40,
  downloadThroughput: 10e6 / 8,
  uploadThroughput: 1e6 / 8,
};
const LOADS = 5;
const SLOWDOWN = 4;
const PLAY_SECONDS = 8;
const IDLE_SECONDS = 4;

const [site, browser] = await Promise.all([serve(), launch()]);

/** Runs in the page. It counts the frames in which anything is painted, and times the longest gap. */
function watch() {
  const seen = (window.seen = { shelfAt: 0, frames: 0, longestStall: 0 });
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let isCounted = false;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    Reflect.apply(putImageData, this, given);
    if (isCounted) return;
    isCounted = true;
    seen.frames += 1;
    queueMicrotask(() => (isCounted = false));
    if (seen.frames === 1) requestAnimationFrame(() => (seen.shelfAt = performance.now()));
  };
  const note = ({ duration }) => (seen.longestStall = Math.max(seen.longestStall, duration));
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
}

/**
 * Gives what `measure` makes of a first visit.
 * @template T
 * @param {{device?: object, link?: string, isOnTheLine?: boolean}} visit
 * @param {(tab: Tab) => Promise<T>} measure
 */
async function inNewBrowser({ device = DESKTOP, link = "", isOnTheLine = false }, measure) {
  const context = await browser.newContext({ serviceWorkers: "block", ...device });
  await context.addInitScript(watch);
  const page = await context.newPage();
  const tab = new Tab(page, await context.newCDPSession(page), device === PHONE);
  await tab.devtools.send("Performance.enable");
  if (isOnTheLine) await tab.devtools.send("Network.emulateNetworkConditions", LINE);
  await page.goto(`${site.url}#${link}`);
  const figure = await measure(await tab.started());
  await context.close();
  return figure;
}

/** The ticks and painted frames a second, and the busy share of the page's thread, during `act`. */
async function rates(tab, act) {
  const read = async () => {
    const { tick } = await tab.state();
    const { metrics } = await tab.devtools.send("Performance.getMetrics");
    const metric = (name) => metrics.find((metric) => metric.name === name).value;
    const frames = await tab.page.evaluate(() => window.seen.frames);
    return [metric("Timestamp"), tick, frames, metric("TaskDuration")];
  };
  const before = await read();
  await act();
  const [seconds, ...counts] = (await read()).map((count, place) => count - before[place]);
  const [ticks, frames, busy] = counts.map((count) => count / seconds);
  return [ticks.toFixed(1), frames.toFixed(1), `${(100 * busy).toFixed(1)}%`];
}

async function downloads() {
  site.requests.length = 0;
  await inNewBrowser({ link: "run=muncher" }, (tab) => tab.run("key space; settle"));
  const names = [...new Set(site.requests)].map((line) => line.slice("GET ".length));
  const files = await Promise.all(names.map((name) => readFile(join(SITE, name))));
  const module = String(names.find((name) => name.endsWith("console.bin")));
  const beside = (name) => readFile(join(SITE, module.replace("console", name)));
  const kB = (files) => `${Math.round(Buffer.concat(files).length / 1000)} kB`;
  row("To the first game, gzipped", kB(files.map((file) => gzipSync(file))));
  row("The same from a server that compresses nothing", kB(files));
  row(
    "The recorded sounds of MacMines, which has the most",
    kB([await beside("recordings/macmines")]),
  );
  row("The other decoders", kB([await beside("decoders")]));
}

async function shelf() {
  const times = [];
  for (let load = 0; load < LOADS; load += 1) {
    const shownAt = ({ page }) => page.evaluate(() => window.seen.shelfAt);
    times.push(await inNewBrowser({ isOnTheLine: true }, shownAt));
  }
  const median = times.sort((one, other) => one - other)[LOADS >> 1];
  row("The shelf at 10 Mbit/s", `${(median / 1000).toFixed(2)} s`);
}

function largePhoto() {
  return inNewBrowser({ device: PHONE, link: "run=multipuzzle" }, async (tab) => {
    const buffer = await photo(tab.page, 8000, 6000);
    await tab.run("key ctrl+o");
    await tab.pick({ name: "big.jpg", buffer }, () => tab.choose("Camera"));
    const start = await tab.page.evaluate(
      () => ((window.seen.longestStall = 0), performance.now()),
    );
    await tab.reaches(({ game }) => game.picture?.endsWith("big.jpg"));
    const [end, stall] = await tab.page.evaluate(() => [
      performance.now(),
      window.seen.longestStall,
    ]);
    row("A 48-megapixel JPEG, until it shows", `${((end - start) / 1000).toFixed(1)} s`);
    row("The page's longest stall meanwhile", stall ? `${stall} ms` : "under 50 ms");
  });
}

function muncher(name, device, filter) {
  return inNewBrowser({ device, link: "run=muncher&seed=1" }, async (tab) => {
    if (filter) await tab.run(`key f10; click left "Off"; click left "${filter}"; key escape`);
    await tab.run("key space; settle; key p; key 1; settle; wait 130");
    await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const steer = async () => {
      for (let turn = 0; turn < 2 * PLAY_SECONDS; turn += 1) {
        await tab.page.keyboard.press(
          ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"][turn % 4],
        );
        await sleep(500);
      }
    };
    row(`Mr. Muncher, slowed ${SLOWDOWN} times, ${name}`, ...(await rates(tab, steer)));
  });
}

function leftAlone() {
  return inNewBrowser({ link: "run=macbox" }, async (tab) => {
    await tab.run("wait 60");
    row("MacBox left alone, not slowed", ...(await rates(tab, () => sleep(1000 * IDLE_SECONDS))));
  });
}

function row(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

function heading(...cells) {
  console.log();
  row(...cells);
  console.log(`${"|---".repeat(cells.length)}|`);
}

try {
  console.log(`Chromium ${browser.version()}`);
  heading("What", "Figure");
  await downloads();
  await shelf();
  await largePhoto();
  heading("What", "Ticks a second", "Frames drawn a second", "Thread busy");
  await muncher("desktop", DESKTOP);
  await muncher("phone", PHONE);
  await muncher("phone with the CRT look", PHONE, "CRT");
  await leftAlone();
} finally {
  await browser.close();
  site.close();
}

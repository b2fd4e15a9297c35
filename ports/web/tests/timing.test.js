// The tests give the frames themselves here, so that nothing depends on the machine's speed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./tab.js";
import { visit, visitor } from "./visit.js";

const PLAY = "key space; settle; key p; key 1; settle; wait 130; key left";

/** Puts `window.seen.show(hertz, seconds)` in the place of the screen. */
async function takeOverFrames() {
  let [now, waiting] = [0, /** @type {FrameRequestCallback | undefined} */ (undefined)];
  await new Promise((resolve) => {
    window.requestAnimationFrame = (callback) => {
      waiting = callback;
      resolve(undefined);
      return 1;
    };
  });
  now = performance.now();
  performance.now = () => now;
  const show = (hertz, seconds) => {
    for (let frame = 0; frame < hertz * seconds; frame += 1) {
      now += 1000 / hertz;
      dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse" }));
      waiting?.(now + (frame % 3) * 0.8);
    }
  };
  // The ticks that the real screen still owed are run first.
  show(60, 0.1);
  window.seen = { ...window.seen, show };
}

test("there are 60 ticks a second on screens of 30, 60, 120 and 144 Hz", async (t) => {
  const { page } = await visit(t, "run=bermuda");
  await page.evaluate(takeOverFrames);
  for (const hertz of [30, 60, 120, 144]) {
    const ticks = await page.evaluate(async (hertz) => {
      const tick = async () => {
        const asked = mode4.script("state");
        await new Promise((resolve) => setTimeout(resolve));
        window.seen.show(60, 0.1);
        return (await asked)[0].tick;
      };
      const before = await tick();
      window.seen.show(hertz, 4.9);
      return (await tick()) - before;
    }, hertz);
    assert.ok(Math.abs(ticks - 300) <= 2, `${ticks} ticks at ${hertz} Hz`);
  }
});

test("nothing is drawn while nothing changes", async (t) => {
  const tab = await visit(t, "run=macbox");
  await tab.page.evaluate(() => {
    window.seen = 0;
    CanvasRenderingContext2D.prototype.putImageData = () => void (window.seen += 1);
  });
  await tab.run("wait 60");
  assert.equal(await tab.page.evaluate(() => window.seen), 0);
  await tab.run("key f2");
  assert.ok(await tab.page.evaluate(() => window.seen > 0));
});

test("sound starts at the first key, and comes back after the tab was away or interrupted", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.seen = this;
      }
    };
  });
  const tab = await open("run=muncher");
  const state = () => tab.page.evaluate(() => window.seen?.state);
  const becomes = (wanted) => until(async () => (await state()) === wanted);
  assert.equal(await state(), undefined);
  await tab.page.keyboard.press("x");
  await becomes("running");
  await tab.setHidden(true);
  await becomes("suspended");
  await tab.setHidden(false);
  await becomes("running");
  await tab.page.evaluate(() => window.seen.suspend());
  await becomes("running");
});

test("a puzzle plays without its recordings, and has them once they can be fetched", async (t) => {
  const { site, open } = await visitor(t);
  const { read } = site;
  site.read = (name) => read(name.replace("recordings/", "gone/"));
  const tab = await open("run=bermuda");
  await tab.page.keyboard.press("F4");
  await tab.page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = () => void (window.seen = true);
  });
  const isHeard = async () => {
    await tab.run("click right cell 9 4; wait 5");
    return tab.page.evaluate(() => window.seen === true);
  };
  assert.equal(await isHeard(), false);
  assert.equal((await tab.game()).cells[4][9], "m");
  site.read = read;
  await until(isHeard);
});

test("the speaker gets each sample once, in order, and rests keep their length", async (t) => {
  const tab = await visit(t, "run=muncher");
  await tab.page.evaluate(takeOverFrames);
  const { sent, heard } = await tab.page.evaluate(async (play) => {
    const [speaker, from] = [new OfflineAudioContext(1, 6 * 48000, 48000), performance.now()];
    // A sound card's clock moves in steps, and never quite at the screen's pace.
    const currentTime = { get: () => Math.floor(((performance.now() - from) * 1.001) / 10) / 100 };
    Object.defineProperties(speaker, { state: { value: "running" }, currentTime });
    Object.assign(window, {
      AudioContext: function () {
        return speaker;
      },
    });
    const { createBuffer } = speaker;
    const buffers = [];
    speaker.createBuffer = (...sizes) =>
      buffers[buffers.push(createBuffer.apply(speaker, sizes)) - 1];
    dispatchEvent(new KeyboardEvent("keydown"));
    mode4.script(play.replaceAll("; ", "\n"));
    await new Promise((resolve) => setTimeout(resolve));
    window.seen.show(144, 5);
    const rendered = (await speaker.startRendering()).getChannelData(0);
    const levels = (samples) => Array.from(samples, (level) => Math.round(level * 32768));
    return {
      sent: buffers.map((buffer) => levels(buffer.getChannelData(0))),
      heard: levels(rendered),
    };
  }, PLAY);

  assert.ok(sent.length > 100);
  const lead = (levels, from = 0) =>
    levels.findIndex((level, place) => place >= from && level !== 0);
  const gaps = new Set();
  let at = 0;
  for (const [number, tick] of sent.entries()) {
    const start = lead(heard, at) - lead(tick);
    if (number > 0) gaps.add(start - at);
    assert.deepEqual(heard.slice(start, start + tick.length), tick, `tick ${number}`);
    at = start + tick.length;
  }
  assert.equal(lead(heard, at), -1);
  assert.deepEqual(
    [...gaps].filter((gap) => gap % 800 !== 0),
    [],
  );
});

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./chromium.js";
import { rowsOf } from "./pixels.js";
import { SITE } from "./server.js";
import { until } from "./tab.js";
import { visit, visitor } from "./visit.js";

const MOST_BYTES = 2_000_000;

test("the first game takes less than 2 MB, even from a server that compresses nothing", async (t) => {
  const { site, open } = await visitor(t);
  await (await open("run=macmines")).run("click left cell 3 3; settle");
  await until(() => site.requests.some((line) => line.endsWith("recordings/macmines.bin")));
  const names = [...new Set(site.requests)].map((line) => line.slice("GET ".length));
  const bytes = Buffer.concat(
    await Promise.all(names.map((name) => readFile(join(SITE, name)))),
  ).length;
  assert.ok(bytes < MOST_BYTES, `${bytes} bytes`);
  assert.ok((await readdir(SITE)).includes("THIRD-PARTY-LICENSES.txt"));
});

for (const ratio of [1.25, 2.625]) {
  test(`at a pixel ratio of ${ratio} each pixel is an even block of one colour`, async (t) => {
    // An emulated ratio lays the page out in whole CSS pixels, which a real one does not.
    const browser = await launch(`--force-device-scale-factor=${ratio}`, "--window-size=803,701");
    const tab = await (await visitor(t, { viewport: null }, browser)).open("run=macbox");
    const { data } = await tab.devtools.send("Page.captureScreenshot");
    const shot = Buffer.from(data, "base64");
    const [width, height] = [shot.readUInt32BE(16), shot.readUInt32BE(20)];
    const [shown] = await rowsOf(tab.page, shot, [(height >> 1) + 1]);
    const frame = await tab.download(() => tab.run("key f12; wait 1"));
    const [wanted] = await rowsOf(tab.page, frame.buffer, [100]);
    const zoom = Math.floor(width / 320);
    assert.ok(shown.join().includes(wanted.flatMap((pixel) => Array(zoom).fill(pixel)).join()));
  });
}

test("each scaling fits any window, and the CRT look changes the picture", async (t) => {
  const tab = await visit(t);
  const size = async () => {
    await tab.run("wait 3");
    const box = await tab.page.locator("canvas").first().boundingBox();
    return [box?.width, box?.height];
  };
  assert.deepEqual(await size(), [960, 600]);
  await tab.run('key f10; click left "Whole pixels"; click left "Fill"');
  assert.deepEqual(await size(), [1152, 720]);
  await tab.run('click left "Fill"; click left "4:3"');
  assert.deepEqual(await size(), [960, 720]);
  const countColours = async () =>
    new Set((await rowsOf(tab.page, await tab.page.screenshot(), [360]))[0]).size;
  const plain = await countColours();
  await tab.run('click left "Off"; click left "CRT"');
  assert.ok((await countColours()) > 2 * plain);
  await tab.page.setViewportSize({ width: 200, height: 500 });
  assert.deepEqual(await size(), [200, 150]);
});

test("where it cannot run, it says why", async (t) => {
  const { site, blank } = await visitor(t);
  const says = async (words, url, prepare = () => {}) => {
    const { page } = await blank();
    await page.addInitScript(prepare);
    await page.goto(url);
    await page.getByText(words).waitFor();
  };
  await says(
    "needs WebAssembly",
    site.url,
    () => void Reflect.deleteProperty(window, "WebAssembly"),
  );
  await says("has to come from a web server", pathToFileURL(join(SITE, "index.html")).href);
  const { read } = site;
  site.read = (name) => read(name.replace("console.bin", "gone"));
  await says("cannot start: the server answers 404", site.url);
  site.read = (name) => read(name.replace("sound.js", "gone"));
  await says("could not be loaded", site.url);
});

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE } from "./chromium.js";
import { hollowPng, hues, photo, turned, turnedWebp } from "./pixels.js";
import { visit, visitor } from "./visit.js";

const LEFT_AND_RIGHT = [
  [110, 100],
  [210, 100],
];
const TOP_AND_BOTTOM = [
  [160, 70],
  [160, 150],
];
const HEIC = {
  name: "IMG_1.HEIC",
  buffer: await readFile(new URL("fixtures/red-blue.heic", import.meta.url)),
};

const TWO_PIXELS = {
  "a.ppm": Buffer.from("P3 2 1 255 255 0 0 0 0 255\n"),
  "a.tga": Buffer.from("000002000000000000000000020001001800" + "0000ff" + "ff0000", "hex"),
};

async function shows(tab, name, pixels) {
  await tab.reaches(({ game }) => game?.picture?.endsWith(name));
  assert.doesNotMatch((await tab.state("settle")).text.join(" "), /Reading/);
  assert.deepEqual(await hues(tab.page, pixels), ["red", "blue"]);
}

test("a 48-megapixel photo from the camera is upright, stays on the device and is kept small", async (t) => {
  const { site, open } = await visitor(t, PHONE);
  const tab = await open("run=multipuzzle");
  const buffer = turned(await photo(tab.page, 8000, 6000));
  await tab.run("key ctrl+o");
  const picker = await tab.pick({ name: "big.jpg", buffer }, () => tab.choose("Camera"));
  assert.equal(await picker.getAttribute("capture"), "environment");
  await shows(tab, "big.jpg", TOP_AND_BOTTOM);
  await shows(await tab.reload(), "big.jpg", TOP_AND_BOTTOM);

  const data = await tab.download(() => tab.run("key f10; key d; key e; key enter"));
  assert.ok(data.buffer.length < buffer.length / 2, `${data.buffer.length} of ${buffer.length}`);
  assert.deepEqual(
    site.requests.filter((line) => !line.startsWith("GET ") || /decoders/.test(line)),
    [],
  );
});

test("a photo is picked, dropped on the shelf or pasted", async (t) => {
  const tab = await visit(t);
  const buffer = await photo(tab.page, 640, 400);
  await tab.bring({ name: "dropped.jpg", buffer });
  await shows(tab, "dropped.jpg", LEFT_AND_RIGHT);
  await tab.bring({ name: "pasted.jpg", buffer: turned(buffer) }, "paste");
  await shows(tab, "pasted.jpg", TOP_AND_BOTTOM);
  await tab.pick({ name: "picked.jpg", buffer }, () => tab.page.keyboard.press("Control+o"));
  await shows(tab, "picked.jpg", LEFT_AND_RIGHT);
});

test("a HEIC fetches the other decoders, and says so if it cannot", async (t) => {
  const { site, open } = await visitor(t);
  const [tab, { read }] = [await open(), site];
  site.read = (name) => read(name.replace("decoders", "gone"));
  await tab.bring(HEIC);
  await tab.hears("Cannot open IMG_1.HEIC: its decoder could not be fetched");
  site.read = read;
  await tab.bring(HEIC);
  await shows(tab, HEIC.name, LEFT_AND_RIGHT);
});

test("formats that the console's module lacks come through the browser or the other module", async (t) => {
  const { site, open } = await visitor(t);
  const tab = await open();
  const webp = await photo(tab.page, 640, 400, "image/webp");
  await tab.bring({ name: "a.webp", buffer: webp });
  await shows(tab, "a.webp", LEFT_AND_RIGHT);
  assert.ok(!site.requests.some((line) => line.includes("decoders")));
  await tab.bring({ name: "upright.webp", buffer: turnedWebp(webp) });
  await shows(tab, "upright.webp", TOP_AND_BOTTOM);
  for (const [name, buffer] of Object.entries(TWO_PIXELS)) {
    await tab.bring({ name, buffer });
    await shows(tab, name, LEFT_AND_RIGHT);
  }
});

test("a file that cannot be opened is named with its cause, as text", async (t) => {
  const tab = await visit(t);
  await tab.bring({ name: "<img src=x>.txt", buffer: Buffer.from("a letter") });
  await tab.hears(/Cannot open .img src=x..txt: it is not a picture/);
  assert.equal(await tab.page.locator('img[src="x"]').count(), 0);
  await tab.bring({ name: "half.heic", buffer: HEIC.buffer.subarray(0, 200) });
  await tab.hears(/Cannot open half.heic: the picture is (damaged|cut short)/);
  await tab.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["MODE4", new Uint8Array(64 << 20)], "vast.mode4"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await tab.hears("Cannot open vast.mode4: it is larger than 64 MB");
  await tab.bring({ name: "vast.png", buffer: hollowPng(20_000, 20_000) });
  await tab.sees("20000x20000");
});

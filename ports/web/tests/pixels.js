// Pictures that the browser makes and reads for the tests.

import { crc32, deflateSync } from "node:zlib";

/**
 * A picture that is red on the left and blue on the right, with some grain.
 * @param {import("playwright-core").Page} page
 */
export async function photo(page, width, height, type = "image/jpeg") {
  const text = await page.evaluate(
    async ({ width, height, type }) => {
      const canvas = new OffscreenCanvas(width, height);
      const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
      for (let x = 0; x < width; x += 8) {
        const grain = (x * 7) % 40;
        context.fillStyle = x < width / 2 ? `rgb(220 ${grain} 30)` : `rgb(30 ${grain} 220)`;
        context.fillRect(x, 0, 8, height);
      }
      const bytes = new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer());
      return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    },
    { width, height, type },
  );
  return Buffer.from(text, "base64");
}

/** EXIF notes that say to turn a quarter clockwise, as an upright phone marks its photos. */
const TURN = "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000";

export function turned(jpeg) {
  const exif = Buffer.from(`ffe10022457869660000${TURN}`, "hex");
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** Chromium writes its WebPs in the extended form, which has a flag for the notes. */
export function turnedWebp(webp) {
  const file = Buffer.concat([webp, Buffer.from(`455849461a000000${TURN}`, "hex")]);
  file.writeUInt32LE(file.length - 8, 4);
  file[20] |= 8;
  return file;
}

/** A PNG whose header claims this size. */
export function hollowPng(width, height) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (kind, data) => {
    const body = Buffer.concat([Buffer.from(kind), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([number(width), number(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.alloc(99))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/**
 * Which of red and blue is the stronger at each of these pixels of the frame.
 * @param {import("playwright-core").Page} page
 * @param {number[][]} pixels
 */
export function hues(page, pixels) {
  return page.evaluate((pixels) => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    return pixels.map(([x, y]) => {
      const [left, top] = [(x * canvas.width) / 320, (y * canvas.height) / 200];
      const [red, , blue] = canvas.getContext("2d")?.getImageData(left, top, 1, 1).data ?? [];
      return red > blue + 100 ? "red" : blue > red + 100 ? "blue" : "neither";
    });
  }, pixels);
}

/**
 * The red, green and blue of a PNG's pixels, as a number each, row by row.
 * @param {import("playwright-core").Page} page
 * @param {Buffer} png
 * @param {number[]} rows Which to give.
 */
export function rowsOf(page, png, rows) {
  return page.evaluate(
    async ({ text, rows }) => {
      const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const row = (y) => context?.getImageData(0, y, image.width, 1).data.buffer ?? [];
      return rows.map((y) => [...new Uint32Array(row(y))]);
    },
    { text: png.toString("base64"), rows },
  );
}

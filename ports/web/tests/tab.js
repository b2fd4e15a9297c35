// A tab with the page in it, played with a real mouse or a real finger.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = 120_000;

/** Waits until `look` gives something true, and gives that. */
export async function until(look) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const seen = await look();
    if (seen) return seen;
    assert.ok(Date.now() < deadline, `it never came true: ${look}`);
    await sleep(30);
  }
}

/** The pixel in the middle of a grid's cell. */
export function middle({ x, y, cell_width, cell_height }, cell) {
  const [column, row] = cell;
  return [x + (column + 0.5) * cell_width, y + (row + 0.5) * cell_height].map(Math.floor);
}

export class Tab {
  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} devtools
   * @param {boolean} hasTouch
   */
  constructor(page, devtools, hasTouch) {
    this.page = page;
    this.devtools = devtools;
    this.hasTouch = hasTouch;
  }

  async started() {
    await this.page.locator("#panel").waitFor({ state: "hidden" });
    await this.run("settle");
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  /** Changes the address's fragment. */
  async follow(link) {
    await this.page.evaluate(
      (link) =>
        new Promise((resolve) => {
          addEventListener("hashchange", resolve);
          location.hash = link;
        }),
      link,
    );
    return this.started();
  }

  /** Runs script commands that have `; ` between them. */
  run(commands) {
    return this.page.evaluate(
      (text) => mode4.script(text),
      `${commands}; wait 1`.replaceAll("; ", "\n"),
    );
  }

  /** It unranks the game. */
  async state(commands = "") {
    return (await this.run(`${commands}; wait 1; state`)).at(-1);
  }

  async game(commands = "") {
    return (await this.state(commands)).game;
  }

  /** Waits for a state that passes the check, and gives it. */
  reaches(check) {
    return until(async () => {
      const state = await this.state();
      return check(state) && state;
    });
  }

  sees(words) {
    return this.reaches(({ text }) => text.join(" ").includes(words));
  }

  /** Waits for the live region to say this. */
  hears(words) {
    return this.page.locator("#announcements", { hasText: words }).waitFor({ state: "attached" });
  }

  /** Where a pixel of the frame is in the window. */
  async place(pixel) {
    const [x, y] = pixel;
    const box = await this.page.locator("canvas").first().boundingBox();
    assert.ok(box);
    return { x: box.x + ((x + 0.5) * box.width) / 320, y: box.y + ((y + 0.5) * box.height) / 200 };
  }

  /** @param {"left" | "right"} button A finger gets the right one from the switch. */
  async press(pixel, button = "left") {
    const { x, y } = await this.place(pixel);
    if (!this.hasTouch) return this.page.mouse.click(x, y, { button });
    if (button === "right") await this.page.tap("#swap");
    await this.page.touchscreen.tap(x, y);
    if (button === "right") await this.page.tap("#swap");
  }

  /** @param {"touchStart" | "touchMove" | "touchEnd"} type */
  async finger(type, pixel = /** @type {number[] | null} */ (null)) {
    const touchPoints = pixel ? [await this.place(pixel)] : [];
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Takes entries of menus and dialogs: on a phone, with the buttons beside the picture. */
  async choose(...labels) {
    for (const name of labels) {
      if (this.hasTouch)
        await this.page.locator("#choices").getByRole("button", { name, exact: true }).tap();
      else await this.run(`click left "${name}"`);
      await this.run("settle");
    }
  }

  /** Gives the name and the contents of what `cause` downloads. */
  async download(cause) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
  }

  /** Gives the file to the picker that `cause` brings up, and gives the picker's element. */
  async pick({ name, buffer }, cause) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), cause()]);
    await chooser.setFiles({ name, buffer, mimeType: "application/octet-stream" });
    return chooser.element();
  }

  /** @param {"drop" | "paste"} way */
  bring(file, way = "drop") {
    const { name, buffer } = file;
    const send = ([name, text, way]) => {
      const data = new DataTransfer();
      data.items.add(
        new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name),
      );
      const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new (way === "drop" ? DragEvent : ClipboardEvent)(way, options));
    };
    return this.page.evaluate(
      send,
      /** @type {[string, string, string]} */ ([name, buffer.toString("base64"), way]),
    );
  }

  /** Playwright keeps every tab visible, so this tells the page what the browser would. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }
}

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./server.js";
import { until } from "./tab.js";
import { visit, visitor } from "./visit.js";

const SCAN = "click left cell 9 4; settle";
const MINES = "run=macmines";

function withoutLocks() {
  Object.defineProperty(navigator, "locks", { value: undefined });
}

/** Waits until the database has a blob whose name starts so. */
function stored(tab, start) {
  const look = (start) =>
    new Promise((resolve) => {
      const opening = indexedDB.open("mode4");
      opening.onsuccess = () => {
        const all = opening.result.transaction("blobs").objectStore("blobs").getAll();
        all.onsuccess = () =>
          resolve(all.result.some((blob) => blob.contents && blob.name.startsWith(start)));
      };
    });
  return until(() => tab.page.evaluate(look, start));
}

/** Gives up a game of Mr. Muncher that has some points, and signs the top ten. */
async function score(tab, name) {
  await tab.run(
    "key space; settle; key p; key 1; settle; wait 130; key left; wait 40; key escape; key y",
  );
  await tab.run(`settle; type ${name}; key enter; key enter; settle`);
}

test("hiding the tab pauses, and closing it keeps the very tick", async (t) => {
  const { open } = await visitor(t);
  const tab = await open(MINES);
  await tab.run("click left cell 3 3; wait 20");
  await tab.setHidden(true);
  const game = await tab.game();
  assert.equal(game.status, "paused");
  await tab.page.close({ runBeforeUnload: true });
  const next = await open();
  await until(() =>
    next.page.evaluate(async () => (await navigator.locks.query()).held?.length === 0),
  );
  await next.follow(MINES);
  assert.deepEqual((await next.reaches((state) => state.cartridge === "macmines")).game, game);
});

test("what the database got no time for is found in the tab's note", async (t) => {
  const tab = await visit(t, "run=bermuda");
  await tab.page.evaluate(() => void (IDBObjectStore.prototype.put = () => new IDBRequest()));
  const { cells } = await tab.game(SCAN);
  await tab.reload();
  assert.deepEqual((await tab.game()).cells, cells);
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
  await stored(tab, "states/bermuda");
});

for (const [how, prepare] of Object.entries({
  "with locks": () => {},
  "without HTTPS": withoutLocks,
})) {
  test(`a second tab gets a game of its own, and neither is lost (${how})`, async (t) => {
    const { context, open } = await visitor(t);
    await context.addInitScript(prepare);
    const first = await open("run=bermuda");
    const own = await first.game(SCAN);
    await stored(first, "states/bermuda");
    // Without locks a tab has to answer in time, so a busy machine may take a few tries.
    const second = await until(async () => {
      const tab = await open("run=bermuda");
      return (await tab.game()).moves === 0 ? tab : tab.page.goto("about:blank").then(() => false);
    });
    const other = await second.game(`${SCAN}; click left cell 3 3; settle`);
    assert.notEqual(other.code, own.code);
    await second.page.goto("about:blank");
    await first.reload();
    assert.deepEqual((await first.game()).cells, own.cells);
    await stored(first, "states/bermuda.resume-2");
  });
}

test("two tabs add to one table of scores", async (t) => {
  const { open } = await visitor(t);
  const [first, second] = [await open("run=muncher"), await open("run=muncher")];
  await score(first, "Ann");
  await stored(second, "scores/muncher");
  await score(second, "Bo");
  const { text } = await (await first.reload()).state("key space; settle; key h; settle");
  assert.match(text.join(" "), /Ann.*Bo|Bo.*Ann/);
});

test("an export merges into another browser, and a desktop's file is taken", async (t) => {
  const [here, there] = [await visit(t, "run=muncher"), await visit(t, "run=muncher")];
  await Promise.all([score(here, "Ann"), score(there, "Bo")]);
  const data = await here.download(() => here.run("key f10; key d; key e; key enter"));
  assert.equal(data.name, "my-data.mode4");
  await there.pick(data, async () => {
    await there.run("key f10; key d");
    await there.page.keyboard.press("i");
  });
  await there.sees("Your Data Is Imported");
  await there.follow("run=muncher");
  await there.reaches(({ screen }) => screen === "title");
  assert.match(
    (await there.state("key space; settle; key h; settle")).text.join(" "),
    /Ann.*Bo|Bo.*Ann/,
  );

  await here.bring({
    name: "desktop.mode4",
    buffer: await readFile(join(ROOT, "tests/fixtures/data-1.mode4")),
  });
  await here.sees("Your Data Is Imported");
});

const TROUBLES = {
  "refuses to store": () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  },
  "storage is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [words, trouble] of Object.entries(TROUBLES)) {
  test(`play goes on, and says once that the browser ${words}`, async (t) => {
    const { context, open } = await visitor(t);
    await context.addInitScript(trouble);
    const tab = await open("run=bermuda");
    const { cells } = await tab.game(`${SCAN}; key f5`);
    await tab.hears(words);
    assert.deepEqual((await tab.game("click left cell 3 3; settle; key f9; settle")).cells, cells);
    assert.equal(await tab.page.locator("#announcements p", { hasText: "is not kept" }).count(), 1);
  });
}

test("lasting storage is asked for once there is something to lose", async (t) => {
  const tab = await visit(t, "run=bermuda");
  await tab.page.evaluate(() => {
    navigator.storage.persist = async () => (window.seen = true);
  });
  await tab.run(SCAN);
  await until(() => tab.page.evaluate(() => window.seen));
});

test("a panic leaves a notice and the shelf, and the game is still there", async (t) => {
  const tab = await visit(t, "run=bermuda");
  const { cells } = await tab.game(`${SCAN}; wait 20`);
  const logged = tab.page.waitForEvent("console", (line) => line.text().includes("panicked at"));
  await tab.page.evaluate(async () => {
    const own = /** @type {HTMLLinkElement} */ (document.querySelector('link[href$="/module.js"]'));
    (await import(own.href)).tell("noSuchOrder");
  });
  await logged;
  await tab.hears("Your saves are safe");
  assert.equal((await tab.state()).cartridge, "shelf");
  await tab.follow("run=bermuda");
  assert.deepEqual((await tab.reaches((state) => state.cartridge === "bermuda")).game.cells, cells);
});

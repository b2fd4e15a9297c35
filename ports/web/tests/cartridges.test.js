import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./server.js";
import { visit } from "./visit.js";

async function fixture(path) {
  return { name: basename(path), buffer: await readFile(join(ROOT, "tests/fixtures", path)) };
}

test("a dropped ROM with code of its own plays", async (t) => {
  const tab = await visit(t);
  await tab.bring(await fixture("interface-1/bricks.rom"));
  await tab.sees("Speed: brisk");
  await tab.run("settle; key space; settle; key space");
  await tab.reaches(({ text }) => Number(text[text.indexOf("Score") + 1]) > 0);
});

test("a dropped WASM-4 game plays, and goes on the shelf", async (t) => {
  const tab = await visit(t);
  await tab.bring(await fixture("wasm4-1/saver.wasm"));
  await tab.reaches(({ cartridge }) => cartridge === "wasm4");
  await tab.run("settle; down x");
  await tab.reaches(({ game }) => game.disk !== "");
  assert.ok((await tab.game("up x; key escape; key b; settle")).cartridges.includes("saver"));
});

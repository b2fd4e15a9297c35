import assert from "node:assert/strict";
import { test } from "node:test";
import { middle, until } from "./tab.js";
import { visit, visitor } from "./visit.js";

test("keys that the browser keeps are left to it, and the screen names their stand-ins", async (t) => {
  const tab = await visit(t, "run=macmines");
  const isTaken = (init) =>
    tab.page.evaluate(
      (init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })),
      init,
    );
  for (const key of ["F5", "F11", "F12"])
    assert.equal(await isTaken({ key, code: key }), false, key);
  assert.equal(await isTaken({ key: "r", code: "KeyR", ctrlKey: true }), false);
  assert.equal(await isTaken({ key: "F3", code: "F3" }), true);
  const list = (await tab.state()).text.concat((await tab.state("key end")).text).join(" ");
  for (const key of ["Alt+N", "Alt+R", "Alt+S", "Alt+P"])
    assert.ok(list.includes(key), `${key} in ${list}`);
  assert.doesNotMatch(list, /Ctrl\+[NRQ]|F5|F1[12]/);

  const { cells } = await tab.game("key escape; click left cell 3 3; settle");
  await tab.page.keyboard.press("Alt+s");
  await tab.hears("Saved in slot 1");
  await tab.page.keyboard.press("Alt+n");
  await tab.reaches(({ game }) => game.status === "ready");
  await tab.page.keyboard.press("F9");
  assert.deepEqual((await tab.game("settle")).cells, cells);
});

test("both buttons click the cell under the mouse, and a hint is read out", async (t) => {
  const tab = await visit(t, "run=bermuda");
  await tab.press(middle((await tab.state()).grid, [2, 3]), "right");
  assert.equal((await tab.game()).cells[3][2], "m");
  await tab.page.keyboard.press("h");
  await tab.hears((await tab.reaches(({ game }) => game.hint)).game.hint.reason);
});

test("a screenshot and a clip are downloads", async (t) => {
  const tab = await visit(t, "run=macbox");
  const shot = await tab.download(() => tab.page.keyboard.press("Alt+p"));
  assert.match(shot.name, /^macbox-.*\.png$/);
  assert.deepEqual([shot.buffer.readUInt32BE(16), shot.buffer.readUInt32BE(20)], [320, 200]);
  await tab.page.keyboard.press("Alt+c");
  await tab.run("wait 10");
  const clip = await tab.download(() => tab.page.keyboard.press("Alt+c"));
  assert.equal(clip.buffer.toString("latin1", 0, 6), "GIF89a");
});

test("full-screen follows the console, and the console follows the browser", async (t) => {
  const { page } = await visit(t);
  const becomes = (isOn) =>
    until(async () => isOn === (await page.evaluate(() => !!document.fullscreenElement)));
  await page.keyboard.press("Alt+Enter");
  await becomes(true);
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => addEventListener("fullscreenchange", resolve));
    await Promise.all([document.exitFullscreen(), changed]);
    await mode4.script("wait 2");
  });
  await page.keyboard.press("Alt+Enter");
  await becomes(true);
});

test("Quit switches off, and the game is there after switching on", async (t) => {
  const tab = await visit(t, "run=bermuda");
  const { cells } = await tab.game("click left cell 9 4; settle");
  await tab.page.keyboard.press("Alt+q");
  await tab.page.getByRole("button", { name: "Switch on" }).click();
  assert.equal((await (await tab.started()).state()).cartridge, "shelf");
  await tab.run('click left "Bermuda"; settle');
  if ((await tab.state()).cartridge === "shelf") await tab.run("key enter; settle");
  assert.deepEqual((await tab.game()).cells, cells);
  assert.match(tab.page.url(), /#run=bermuda$/);
  assert.equal(await tab.page.title(), "Bermuda Triangle - mode4");
});

test("a gamepad plays, and its loss is noticed", async (t) => {
  const tab = await visit(t, "run=bermuda");
  await tab.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === 8 }));
    window.seen = [null, { index: 1, connected: true, buttons, axes: [0, 0, 0, 0] }];
    navigator.getGamepads = () => window.seen;
  });
  await tab.reaches(({ screen }) => screen === "system");
  await tab.page.evaluate(() => (window.seen = []));
  await tab.hears("The gamepad is gone");
});

test("Game Code's link opens that very game in another browser", async (t) => {
  const { context, site, open } = await visitor(t);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open("run=macbox");
  await tab.choose("Game", "Game Code", "Copy Link");
  const link = await until(() => tab.page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(`${site.url}#run=macbox&code=`), link);
  const theirs = await visit(t, new URL(link).hash.slice(1));
  assert.deepEqual((await theirs.game()).stones, (await tab.game()).stones);
});

test("a hostile link leaves the shelf and a notice in plain text", async (t) => {
  const tab = await visit(t, `run=${encodeURIComponent("<img src=x>")}&audio.mute=true`);
  await tab.hears("`<img src=x>` is not on the shelf");
  assert.equal(await tab.page.locator('img[src="x"]').count(), 0);
  assert.equal((await tab.state()).cartridge, "shelf");
});

test("a bad script names its line, and the next one runs", async (t) => {
  const tab = await visit(t);
  await assert.rejects(tab.run("wait 1; jump"), /line 2: `jump` is no command/);
  await assert.rejects(
    tab.page.evaluate(() => mode4.headless("state", { run: "pong" })),
    /pong/,
  );
  assert.equal((await tab.state()).screen, "shelf");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PHONE_ON_ITS_SIDE } from "./chromium.js";
import { middle, until } from "./tab.js";
import { visit } from "./visit.js";

const PLAY = "key space; settle; key p; key 1; settle; wait 130";

for (const [name, device] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_ITS_SIDE })) {
  test(`${name}: a finger is magnified, slides to its square, and is the other button if it stays`, async (t) => {
    const tab = await visit(t, "run=macmines", device);
    await tab.choose("Level", "Difficult");
    const [{ grid }, loupe] = [await tab.state(), tab.page.locator("#loupe")];
    await tab.finger("touchStart", middle(grid, [3, 3]));
    await loupe.waitFor();
    await tab.finger("touchMove", middle(grid, [20, 9]));
    assert.equal((await tab.game()).status, "ready");
    await tab.finger("touchEnd");
    const { cells } = await tab.game("settle");
    assert.match(cells[9][20], /\d/);

    const covered = [cells[0].indexOf("#"), 0];
    await tab.finger("touchStart", middle(grid, covered));
    await loupe.getByText("Right button").waitFor();
    await tab.finger("touchEnd");
    assert.equal((await tab.game()).cells[0][covered[0]], "F");
    await loupe.waitFor({ state: "hidden" });
  });

  test(`${name}: controls are beside the picture, in the window, and fit a thumb`, async (t) => {
    const tab = await visit(t, "run=macbox", device);
    await tab.page.tap("#show-pad");
    await tab.choose("Game");
    const boxes = (selector) =>
      tab.page
        .locator(selector)
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const [picture] = await boxes("#picture");
    assert.ok(picture.width > 380);
    for (const box of await boxes("#tools, #tray, #cross, #face")) {
      const overlap = (from, to) =>
        Math.min(box[to], picture[to]) - Math.max(box[from], picture[from]);
      assert.ok(overlap("left", "right") < 0.5 || overlap("top", "bottom") < 0.5);
      assert.ok(
        box.right <= device.viewport.width + 0.5 && box.bottom <= device.viewport.height + 0.5,
      );
    }
    for (const box of await boxes("button:visible")) assert.ok(box.width >= 44 && box.height >= 44);
  });
}

test("the switch swaps the buttons on the board, and menus still open", async (t) => {
  const tab = await visit(t, "run=bermuda", PHONE);
  await tab.page.tap("#swap");
  await tab.press(middle((await tab.state()).grid, [2, 3]));
  assert.equal((await tab.game()).cells[3][2], "m");
  await tab.press([15, 4]);
  assert.equal((await tab.state()).screen, "menu");
});

test("the D-pad steers, and a held button rewinds", async (t) => {
  const tab = await visit(t, "run=muncher", PHONE);
  await tab.page.tap("#show-pad");
  const [start] = (await tab.game(PLAY)).player;
  await tab.page.tap('[data-pad="Left"]');
  await tab.reaches(({ game }) => game.player[0] < start && game.score > 0);
  const box = await tab.page.getByRole("button", { name: "Rewind" }).boundingBox();
  assert.ok(box);
  const touchPoints = [{ x: box.x + 9, y: box.y + 9 }];
  await tab.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await tab.reaches(({ game }) => game.score === 0);
});

test("a swipe slides a brick, and nothing scrolls, zooms or is selected", async (t) => {
  const tab = await visit(t, "run=multipuzzle", PHONE);
  const { game, grid } = await tab.state("key ctrl+n; settle");
  const gap = game.bricks.indexOf(0);
  const [x, y] = [gap % game.columns, Math.floor(gap / game.columns)];
  await tab.finger("touchStart", middle(grid, [x, y === 0 ? 1 : y - 1]));
  await tab.finger("touchMove", middle(grid, [x, y]));
  await tab.finger("touchEnd");
  assert.equal((await tab.game()).moves, 1);

  for (const y of [200, 420, 700]) {
    await tab.devtools.send("Input.synthesizePinchGesture", {
      x: 190,
      y,
      scaleFactor: 2,
      gestureSourceType: "touch",
    });
  }
  await tab.page.touchscreen.tap(190, 720);
  await tab.page.touchscreen.tap(190, 720);
  const moved = () => [visualViewport?.scale, scrollX, scrollY, String(getSelection())];
  assert.deepEqual(await tab.page.evaluate(moved), [1, 0, 0, ""]);
});

test("a keyboard that rewrites its word types the same into the console's field", async (t) => {
  const tab = await visit(t, "run=muncher", PHONE);
  await tab.run(`${PLAY}; key left; wait 30; key escape; key y`);
  await until(() => tab.page.evaluate(() => document.activeElement?.id === "typing"));
  for (const text of ["Jon", "Joan"]) {
    await tab.devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: 3,
      selectionEnd: 3,
    });
  }
  await tab.page.keyboard.insertText("Jane Doe");
  await tab.page.keyboard.press("Backspace");
  await tab.page.keyboard.press("Enter");
  const { screen, text } = await tab.state();
  assert.equal(screen, "scores");
  assert.ok(text.includes("Jane Do"), String(text));
});

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./chromium.js";
import { ROOT } from "./server.js";
import { middle, until } from "./tab.js";
import { visit, visitor } from "./visit.js";

const SEED = 7;
const ONE_PELLET = { name: "MBOARD.001", buffer: Buffer.from("####\n#P.#\n####\n") };

/** A second console finds the moves, since looking at the first would unrank its game. */
const PLANS = {
  async bermuda(ask) {
    const [{ game, grid }] = await ask("state");
    return game.ships.map((ship) => [middle(grid, ship)]);
  },

  async macbox(ask) {
    const [{ game, grid }] = await ask("state");
    return [...game.stones.map((stone) => [middle(grid, stone)]), "Solve"];
  },

  async macmines(ask) {
    const moves = [];
    let [script, cell, button] = ["", [0, 0], "left"];
    for (;;) {
      script += `click ${button} cell ${cell.join(" ")}; settle; `;
      const [{ game, grid }] = await ask(`${script}state`);
      moves.push([middle(grid, cell), button]);
      if (game.status !== "playing") return moves;
      const row = game.cells.findIndex((row) => row.includes("#"));
      cell = [game.cells[row].indexOf("#"), row];
      button = game.mines.some((mine) => String(mine) === String(cell)) ? "right" : "left";
    }
  },

  async multipuzzle(ask) {
    const states = await ask(
      `key ctrl+n; settle; state; key ctrl+h${"; wait 1; state".repeat(900)}`,
    );
    const { grid, game } = states[0];
    const gaps = states.map(({ game }) => game.bricks.indexOf(0));
    const places = gaps.filter((gap, tick) => tick > 0 && gap !== gaps[tick - 1]);
    const cellOf = (place) => [place % game.columns, Math.floor(place / game.columns)];
    return ["Game", "New", ...places.map((place) => [middle(grid, cellOf(place))])];
  },
};

/** Opens the game's list of scores. */
const SCORES = {
  bermuda: ["Game", "Highscores..."],
  macbox: ["Game", "High Scores..."],
  macmines: ["Scores", "Best Times..."],
  multipuzzle: ["Game", "Best Scores..."],
};

const FIRST_MOVES = {
  bermuda: "click left cell 9 4",
  macbox: "click left cell 0 -1",
  macmines: "click left cell 3 3",
  multipuzzle: "key ctrl+n; settle; key left; key right",
  muncher: "key space; settle; key p; key 1; settle; wait 130; key left; wait 30; key p",
};

function fixSeeds(seed) {
  crypto.getRandomValues = (array) => Object.assign(array, [0, seed]);
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`${name}: every cartridge gives the frames and samples that it does elsewhere`, async (t) => {
    const [{ page }, folder] = [await visit(t, "", device), join(ROOT, "tests/determinism")];
    const ids = (await readdir(folder)).flatMap((file) => /^(.*)\.script$/.exec(file)?.[1] ?? []);
    assert.ok(ids.length >= 6);
    for (const run of ids) {
      const read = (kind) => readFile(join(folder, `${run}.${kind}`), "utf8");
      const given = { run, text: await read("script") };
      const hashes = await page.evaluate(
        ({ run, text }) => mode4.headless(text, { run, seed: 1 }),
        given,
      );
      const kept = (await read("hashes")).trim().split("\n");
      assert.deepEqual(
        hashes,
        kept.map((line) => JSON.parse(line)),
        run,
      );
    }
  });

  for (const [run, plan] of Object.entries(PLANS)) {
    test(`${name}: a win in ${run} is signed, and outlasts a reload`, async (t) => {
      const { context, open } = await visitor(t, device);
      await context.addInitScript(fixSeeds, SEED);
      const tab = await open(`run=${run}`);
      const ask = (commands) =>
        tab.page.evaluate(({ text, ...options }) => mode4.headless(text, options), {
          text: `settle; ${commands}`.replaceAll("; ", "\n"),
          run,
          seed: SEED,
        });
      for (const move of await plan(ask)) {
        if (typeof move === "string") await tab.choose(move);
        else await tab.press(move[0], move[1]);
        if (run !== "multipuzzle") await tab.run("settle");
      }

      await until(() =>
        tab.page.locator("#typing").evaluate((field) => !field.hasAttribute("hidden")),
      );
      await tab.run("settle");
      if (tab.hasTouch) await tab.page.keyboard.insertText("<i>Zoe");
      else await tab.page.keyboard.type("<i>Zoe");
      await tab.page.keyboard.press("Enter");
      await tab.reload();
      await tab.choose(...SCORES[run]);
      await tab.sees("<i>Zoe");
    });
  }

  test(`${name}: Mr. Muncher clears a board`, async (t) => {
    const tab = await visit(t, "", device);
    await tab.bring(ONE_PELLET);
    await tab.reaches(({ game }) => game?.status === "playing");
    if (tab.hasTouch) {
      await tab.finger("touchStart", [100, 100]);
      await tab.finger("touchMove", [160, 100]);
      await tab.finger("touchEnd");
    } else {
      await tab.page.keyboard.press("ArrowRight");
    }
    await tab.reaches(({ game }) => game.round === 2 && game.score === 10);
  });

  test(`${name}: each game goes on after a reload`, async (t) => {
    const { open } = await visitor(t, device);
    const position = (game) => [
      game.cells,
      game.rays,
      game.bricks,
      game.player,
      game.score,
      game.code,
    ];
    for (const [run, moves] of Object.entries(FIRST_MOVES)) {
      const tab = await open(`run=${run}`);
      const game = await tab.game(`${moves}; settle`);
      await tab.reload();
      assert.deepEqual(position(await tab.game()), position(game), run);
      await tab.page.close();
    }
  });
}

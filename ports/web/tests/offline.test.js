import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP } from "./chromium.js";
import { until } from "./tab.js";
import { visitor } from "./visit.js";

const NEXT = "0123456789ab";

async function installed(t) {
  const { site, open } = await visitor(t, { ...DESKTOP, serviceWorkers: "allow" });
  const tab = await open("run=bermuda");
  await until(() => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  return { site, open, tab };
}

/** The folders from which the page has loaded anything. */
function versionsIn({ page }) {
  return page.evaluate(() => {
    const folders = performance
      .getEntriesByType("resource")
      .map(({ name }) => /\/([\da-f]{12})\//.exec(name));
    return [...new Set(folders.flatMap((found) => found?.[1] ?? []))];
  });
}

/** Has the server hold the next version instead, and gives how its installation ends. */
async function update(site, tab, lacking = "nothing") {
  const [[version], { read }] = [await versionsIn(tab), site];
  site.read = async (name) => {
    assert.ok(!name.startsWith(version) && !name.endsWith(lacking));
    const contents = await read(name.replace(NEXT, version));
    return name.includes("/") ? contents : String(contents).replaceAll(version, NEXT);
  };
  const outcome = await tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker?.state !== "activated" && worker?.state !== "redundant") {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return worker.state;
  });
  site.read = read;
  return outcome;
}

test("it can be installed, and plays with the server gone", async (t) => {
  const { site, open, tab } = await installed(t);
  const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  assert.ok(!site.requests.some((line) => line.includes("decoders")));
  site.isUp = false;
  assert.equal((await (await open("run=macmines")).game("click left cell 3 3")).status, "playing");
});

test("an update leaves the game alone, and the next load is all of the new version", async (t) => {
  const { site, tab } = await installed(t);
  const before = await tab.state("click left cell 9 4; settle");
  assert.equal(await update(site, tab), "activated");
  assert.ok((await tab.state()).tick > before.tick);
  assert.ok(!(await versionsIn(tab)).includes(NEXT));
  site.isUp = false;
  assert.deepEqual(await versionsIn(await tab.reload()), [NEXT]);
  assert.deepEqual((await tab.game()).cells, before.game.cells);
});

test("an update that is only half there is not taken", async (t) => {
  const { site, tab } = await installed(t);
  const old = await versionsIn(tab);
  await update(site, tab, "console.bin");
  site.isUp = false;
  assert.deepEqual(await versionsIn(await tab.reload()), old);
});

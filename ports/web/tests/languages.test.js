import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE } from "./chromium.js";
import { ROOT } from "./server.js";
import { middle } from "./tab.js";
import { visit, visitor } from "./visit.js";

const GERMAN = { ...DESKTOP, locale: "de-AT" };
const NARROW_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };
const PHONES = { upright: NARROW_PHONE, "on its side": PHONE_ON_ITS_SIDE };

/** Gives a function that looks a line up in `languages/CODE.po`, and fails if it is not there. */
async function catalogue(code) {
  const file = await readFile(join(ROOT, "languages", `${code}.po`), "utf8");
  const unwrapped = file.replaceAll('"\n"', "");
  const entries = [...unwrapped.matchAll(/^(?:msgctxt (.*)\n)?msgid (.*)\nmsgstr (.*)/gm)].map(
    ([, ...strings]) => strings.map((string = '""') => JSON.parse(string)),
  );
  return (english, context = "") => {
    const line = entries.find((entry) => entry[0] === context && entry[1] === english)?.[2];
    assert.ok(line, `${code}.po lacks "${english}"`);
    return line;
  };
}

const [de, fr, es] = await Promise.all(["de", "fr", "es"].map(catalogue));

const languageOf = ({ page }) => page.locator("html").getAttribute("lang");

/** The text of the tools, and every label that is for a screen reader or an empty field. */
function ownWords({ page }) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const values = (name) => all(`[${name}]`).map((part) => part.getAttribute(name));
    const tools = all("#tools button").map((button) => button.textContent);
    return [...tools, ...values("aria-label"), ...values("placeholder")];
  });
}

/** The words that run out of their box, or whose box runs out of its own room. */
function misfits({ page }) {
  return page.locator("button:visible, #aim:visible").evaluateAll((all) => {
    const fits = (part) => {
      const range = new Range();
      range.selectNodeContents(part);
      const [words, box] = [range, part].map((it) => it.getBoundingClientRect());
      const holds = (outer, inner) => inner.left > outer.left - 1 && inner.right < outer.right + 1;
      const isInRoom = holds(part.parentElement.getBoundingClientRect(), box);
      return holds(box, words) && isInRoom && holds({ left: 0, right: innerWidth }, box);
    };
    return all.filter((part) => !fits(part)).map((part) => part.textContent);
  });
}

test("a German browser gets a German console and page, and only a headless script is English", async (t) => {
  const english = await ownWords(await visit(t));
  const tab = await visit(t, "", GERMAN);
  assert.equal(await languageOf(tab), "de");
  assert.deepEqual(
    await ownWords(tab),
    english.map((line) => de(line)),
  );
  assert.ok((await tab.state("key f10")).text.includes(de("System Menu")));
  const [headless] = await tab.page.evaluate(() => mode4.headless("key f10\nwait 1\nstate"));
  assert.ok(Object(headless).text.includes("System Menu"));
});

test("the first of the browser's languages that the console has is spoken", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    Object.defineProperty(navigator, "languages", { value: ["ja-JP", "es-MX", "de"] });
  });
  assert.equal(await languageOf(await open()), "es");
});

test("the page follows the system menu at once, after a reload, and when switched off", async (t) => {
  const tab = await visit(t, "", PHONE);
  const english = await ownWords(tab);
  const french = english.map((line) => fr(line));
  await tab.page.tap("#menu");
  await tab.choose("Language", fr("English", "the name of this language, in itself"));
  assert.deepEqual([await languageOf(tab), await ownWords(tab)], ["fr", french]);
  await tab.reload();
  assert.deepEqual([await languageOf(tab), await ownWords(tab)], ["fr", french]);
  await tab.page.keyboard.press("Alt+q");
  await tab.page.getByText(fr("The console is switched off. You can close this tab.")).waitFor();
  await tab.page.getByRole("button", { name: fr("Switch on") }).waitFor();
});

test("notices are in the language, with their causes from the worker and its decoders", async (t) => {
  const { site, open } = await visitor(t, GERMAN);
  const [tab, { read }] = [await open(), site];
  const refused = (file, cause) =>
    de("Cannot open {file}: {cause}.").replace("{file}", file).replace("{cause}", de(cause));
  const buffer = Buffer.from("qoif\0\0\0\x09\0\0\0\x09\x03\0");
  site.read = (name) => read(name.replace("decoders", "gone"));
  await tab.bring({ name: "half.qoi", buffer });
  await tab.hears(
    refused("half.qoi", "its decoder could not be fetched; go online, and reload the page"),
  );
  site.read = read;
  await tab.bring({ name: "half.qoi", buffer });
  await tab.hears(refused("half.qoi", "the picture is cut short"));
});

test("where it cannot run, it says why in the browser's language", async (t) => {
  const { site, blank } = await visitor(t, GERMAN);
  const old = await blank();
  await old.page.addInitScript(() => void Reflect.deleteProperty(window, "WebAssembly"));
  await old.page.goto(site.url);
  const lacking = de("mode4 needs WebAssembly, which this browser lacks or has switched off.");
  await old.page.getByText(lacking).waitFor();
  assert.equal(await languageOf(old), "de");

  const [{ page }, { read }] = [await blank(), site];
  site.read = (name) => read(name.replace("console.bin", "gone"));
  await page.goto(site.url);
  const cause = de("the server answers {status}").replace("{status}", "404");
  await page.getByText(de("mode4 cannot start: {cause}.").replace("{cause}", cause)).waitFor();
  await page.getByRole("button", { name: de("Try again") }).waitFor();
});

test("without JavaScript it says so in every language", async (t) => {
  const { site, context } = await visitor(t, { ...DESKTOP, javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto(site.url);
  const line = "mode4 needs JavaScript, which is switched off here.";
  const said = await page.locator("noscript p").allTextContents();
  for (const wanted of [line, de(line), fr(line), es(line)]) assert.ok(said.includes(wanted));
});

for (const [name, device] of Object.entries(PHONES)) {
  for (const [locale, line] of Object.entries({ de, fr, es })) {
    test(`${name}: the touch controls hold their words in ${locale}`, async (t) => {
      const tab = await visit(t, "run=macmines", { ...device, locale });
      assert.deepEqual(await misfits(tab), []);
      await tab.finger("touchStart", middle((await tab.state()).grid, [3, 3]));
      await tab.page.locator("#loupe").getByText(line("Right button")).waitFor();
      assert.deepEqual(await misfits(tab), []);
      await tab.finger("touchEnd");

      await tab.page.tap("#show-pad");
      await tab.page.tap("#menu");
      await tab.page.locator("#choices").getByText(line("Back to the shelf")).waitFor();
      assert.deepEqual(await misfits(tab), []);
    });
  }
}

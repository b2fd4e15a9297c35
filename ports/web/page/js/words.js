// The page's own lines, in the player's language. Workers use this too, so it knows no document.

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {Record<string, string>} lines By their English.
 */

/** @type {Language} */
let language = { code: "en", lines: {} };

export function spoken() {
  return language;
}

/** @param {Language} other */
export function speak(other) {
  language = other;
}

/** @param {string} english A line of index.html. */
export function translated(english) {
  return language.lines[english] ?? english;
}

/**
 * The English must stand right inside the call, where tests/languages/page.rs finds it.
 * @param {string} english
 * @param {Record<string, string | number>} places The value for each `{name}`.
 */
export function tr(english, places = {}) {
  return translated(english).replace(/\{(\w+)\}/g, (_, name) => String(places[name]));
}

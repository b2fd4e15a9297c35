// Keeps the page in the console's language. Until there is a console, it is in boot.js's choice.

import { element } from "./elements.js";
import { answer } from "./module.js";
import { speak, translated } from "./words.js";

/** @type {Record<string, Record<string, string>>} The page's lines in each built-in language. */
const BUILT_IN = JSON.parse(element("lines", HTMLScriptElement).text);
export const LINES = Object.keys(BUILT_IN.en);
const WORDED_ATTRIBUTES = ["aria-label", "placeholder", "title", "alt"];

/** @param {Element} part */
const labelsOf = (part) => WORDED_ATTRIBUTES.flatMap((name) => part.getAttributeNode(name) ?? []);

/** Each piece of text and each attribute of index.html that is a line, with its English. */
function wordedNodes() {
  return [...document.body.querySelectorAll("*")]
    .flatMap((part) => [...part.childNodes, ...labelsOf(part)])
    .map((node) => ({ node, english: node.nodeValue?.trim() ?? "" }))
    .filter(({ english }) => LINES.includes(english));
}

export function setUpLanguage() {
  const worded = wordedNodes();
  /** @param {import("./words.js").Language} language */
  const changeTo = (language) => {
    speak(language);
    document.documentElement.lang = language.code;
    for (const { node, english } of worded) node.nodeValue = translated(english);
  };
  const code = document.documentElement.lang;
  changeTo({ code, lines: BUILT_IN[code] });
  answer({ languages: () => navigator.languages, speak: changeTo });
}

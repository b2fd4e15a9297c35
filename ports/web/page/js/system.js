// The date, chance, the address, the title, and what a screen reader hears.

import { element } from "./elements.js";
import { answer, on } from "./module.js";

const MOST_ANNOUNCEMENTS = 8;

const announcements = element("announcements", HTMLElement);

/** The page's address, with no fragment. */
const address = () => location.href.replace(/#.*/s, "");

/** @param {string} sentence */
function announce(sentence) {
  announcements.appendChild(document.createElement("p")).textContent = sentence;
  if (announcements.children.length > MOST_ANNOUNCEMENTS) announcements.firstChild?.remove();
}

/**
 * The address follows the console, so that a reload comes back to the same cartridge.
 * @param {string} link
 */
export function showLink(link) {
  if (location.hash.slice(1) !== link)
    history.replaceState(null, "", address() + (link && `#${link}`));
}

export function setUpSystem() {
  answer({
    now: () => Math.max(Date.now(), 0),
    utcOffset: () => Math.round(-60 * new Date().getTimezoneOffset()),
    seed: () => [...crypto.getRandomValues(new Uint32Array(2))],
    log: (line) => console.warn("mode4:", line),
    announce,
    address,
  });
  let shown = "";
  on("start", () => (shown = location.hash.slice(1)));
  on("status", ({ title, link }) => {
    document.title = title ? `${title} - mode4` : "mode4";
    if (link !== shown) showLink((shown = link));
  });
}

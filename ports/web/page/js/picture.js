// The canvas: its place in the window, on whole pixels of the display, and its contents.

import { element } from "./elements.js";
import { answer, emit, input, on } from "./module.js";

export const WIDTH = 320;
export const HEIGHT = 200;
export const canvas = element("picture", HTMLCanvasElement);

const room = element("room", HTMLElement);
const context = canvas.getContext("2d", { alpha: false });
/** The picture's size, in the display's pixels. */
let shown = [WIDTH, HEIGHT];

/** The room's left, top, width and height, in the display's pixels. */
function roomInPixels() {
  const { left, top, right, bottom } = room.getBoundingClientRect();
  const [x, y, farX, farY] = [left, top, right, bottom].map((edge) =>
    Math.round(edge * devicePixelRatio),
  );
  return [x, y, farX - x, farY - y];
}

function place() {
  const [x, y, width, height] = roomInPixels();
  const corner = room.getBoundingClientRect();
  const left = x + Math.floor((width - shown[0]) / 2);
  const top = y + Math.floor((height - shown[1]) / 2);
  canvas.style.left = `${left / devicePixelRatio - corner.left}px`;
  canvas.style.top = `${top / devicePixelRatio - corner.top}px`;
  canvas.style.width = `${shown[0] / devicePixelRatio}px`;
  canvas.style.height = `${shown[1] / devicePixelRatio}px`;
}

function measure() {
  input("room", roomInPixels().slice(2));
  place();
}

/** A window that moves to another monitor may keep its size. */
function watchPixelRatio() {
  const onChange = () => {
    measure();
    watchPixelRatio();
  };
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", onChange, { once: true });
}

/** An iPhone lays its keyboard over the page, rather than making the page smaller. */
function avoidKeyboard() {
  if (!visualViewport) return;
  const isCovered = visualViewport.scale === 1 && visualViewport.height < innerHeight - 1;
  document.body.style.height = isCovered ? `${visualViewport.height}px` : "";
  document.body.style.top = isCovered ? `${visualViewport.offsetTop}px` : "";
}

/**
 * The frame's pixel under a pointer, which may be off the frame.
 * @param {MouseEvent} event
 */
export function pixelAt({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const pixel = [((clientX - left) * WIDTH) / width, ((clientY - top) * HEIGHT) / height];
  return pixel.map((along) => Math.max(-9999, Math.min(Math.floor(along) || 0, 9999)));
}

export function setUpPicture() {
  answer({
    resize(sizes) {
      shown = sizes.shown;
      [canvas.width, canvas.height] = sizes.drawn;
      const isTall = shown[1] / shown[0] > 0.7;
      document.body.style.setProperty("--tallness", String(isTall ? 3 / 4 : HEIGHT / WIDTH));
      place();
    },
    paint([x, y, width, height], { buffer, byteOffset, length }) {
      if (length === 0) return;
      const pixels = new Uint8ClampedArray(buffer, byteOffset, length);
      context?.putImageData(new ImageData(pixels, width, height), x, y);
      emit("activity");
    },
  });
  on("start", measure);
  on("status", (status) => document.body.classList.toggle("pointerless", !status.showsPointer));
  // A phone may throw away the pixels of a tab that is out of sight.
  canvas.addEventListener("contextrestored", () => input("repaint"));
  document.addEventListener("visibilitychange", () => input("repaint"));
  new ResizeObserver(measure).observe(room);
  addEventListener("resize", measure);
  watchPixelRatio();
  visualViewport?.addEventListener("resize", avoidKeyboard);
  visualViewport?.addEventListener("scroll", avoidKeyboard);
}

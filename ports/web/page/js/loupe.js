// Shows what is under a finger, enlarged, beside the picture.

import { element } from "./elements.js";
import { on } from "./module.js";
import { HEIGHT, WIDTH, canvas } from "./picture.js";
import { tr } from "./words.js";

/** How many of the frame's pixels are shown, and how large each is drawn. */
const ACROSS = 54;
const DOWN = 38;
const ZOOM = 4;

const loupe = element("loupe", HTMLElement);
const magnified = element("magnified", HTMLCanvasElement);
const caption = element("aim", HTMLElement);
/** @type {import("./module.js").Status["aim"]} */
let aim = null;

function draw() {
  const context = magnified.getContext("2d");
  if (!aim || !context) return;
  const [x, y, width, height] = aim.area;
  // Of a long entry in a menu, the start says most.
  const left = x - Math.max(Math.floor((ACROSS - width) / 2), 2);
  const top = y - Math.floor((DOWN - height) / 2);
  context.setTransform(ZOOM, 0, 0, ZOOM, -left * ZOOM, -top * ZOOM);
  context.clearRect(left, top, ACROSS, DOWN);
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, 0, 0, WIDTH, HEIGHT);
  context.lineWidth = 2;
  context.strokeStyle = "black";
  context.strokeRect(x - 1, y - 1, width + 2, height + 2);
  context.lineWidth = 1;
  context.strokeStyle = getComputedStyle(caption).color;
  context.strokeRect(x - 1, y - 1, width + 2, height + 2);
}

export function setUpLoupe() {
  magnified.width = ACROSS * ZOOM;
  magnified.height = DOWN * ZOOM;
  on("status", (status) => {
    aim = status.aim;
    loupe.hidden = !aim;
    if (!aim) return;
    loupe.classList.toggle("right", aim.button === "Right");
    caption.textContent = aim.button === "Right" ? tr("Right button") : tr("Left button");
    draw();
  });
  on("activity", draw);
}

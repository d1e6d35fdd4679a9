// On every page but the desk: a line that says so while slips have not been saved.

import { isHeldUp, outbox, refused } from "./outbox.js";

const banner = document.querySelector("#unsaved");

function draw() {
  banner.hidden = !(isHeldUp() || refused().length);
}

outbox.addEventListener("change", draw);
draw();

// Shows a warning banner while slips are unsaved, on every page except the desk.

import { isHeldUp, outbox, refused } from "./outbox.js";

const banner = document.querySelector("#unsaved");

function draw() {
  banner.hidden = !(isHeldUp() || refused().length);
}

outbox.addEventListener("change", draw);
draw();

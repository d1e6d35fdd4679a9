// Slips from the scanners that are plugged into the kiosk itself.

import { ask, send } from "./hall.js";
import { complain, takeSlip } from "./slip.js";
import { desk, view } from "./view.js";

let taken = new Set();

export function takeScans() {
  const own = view.scans.filter((scan) => scan.own && !taken.has(scan.id));
  // The kiosk counts from 1 again after a restart.
  taken = new Set(view.scans.map((scan) => scan.id).filter((id) => taken.has(id)));
  own.forEach(take);
}

function take(scan) {
  taken.add(scan.id);
  send({ type: "dismiss_scan", scan: scan.id }, view);
  if (scan.problem) complain(scan.problem);
  else takeSlip({ player: scan.player, number: scan.turn_number });
}

document.addEventListener("click", async (event) => {
  const scan = view?.scans.find((each) => each.id === Number(event.target.dataset.scan));
  if (!scan) return;
  await ask(`/api/scanners?${new URLSearchParams({ scan: scan.id, desk })}`, { method: "POST" });
  if (!taken.has(scan.id)) take(scan);
});

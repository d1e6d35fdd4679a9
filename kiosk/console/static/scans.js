// Slips from the scanners and the camera that are plugged into the kiosk itself.

import { ask, send } from "./hall.js";
import { complain, isIdle, takeSlip } from "./slip.js";
import { desk, view } from "./view.js";

let taken = new Set();

export function takeScans() {
  const own = view.scans.filter((scan) => scan.own && !taken.has(scan.id));
  // The kiosk counts from 1 again after a restart.
  taken = new Set(view.scans.map((scan) => scan.id).filter((id) => taken.has(id)));
  own.filter((scan) => !scan.by_camera).forEach(take);
  // The camera sees several slips at once; they take turns.
  const seen = own.find((scan) => scan.by_camera);
  if (seen && isIdle()) take(seen);
}

function take(scan) {
  taken.add(scan.id);
  // The camera would only see its slip again; that scan goes when the slip is entered.
  if (!scan.by_camera) send({ type: "dismiss_scan", scan: scan.id }, view);
  if (scan.problem) complain(scan.problem);
  else takeSlip({ player: scan.player, number: scan.turn_number, hasPicture: scan.by_camera });
}

document.addEventListener("click", async (event) => {
  const scan = view?.scans.find((each) => each.id === Number(event.target.dataset.scan));
  if (!scan) return;
  await ask(`/api/scanners?${new URLSearchParams({ scan: scan.id, desk })}`, { method: "POST" });
  if (!taken.has(scan.id)) take(scan);
});

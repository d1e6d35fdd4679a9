// Slips from the scanners and the camera that are plugged into the kiosk itself. A scanner works
// for the box until a desk claims it.

import { newId, post } from "./hall.js";
import { poll } from "./polling.js";
import { complain, isIdle, takeKioskScan } from "./slip.js";
import { desk, refresh, view } from "./view.js";

// The hall gives a scanner back to the box after two minutes without a word from its desk.
const KEEP_MILLISECONDS = 20_000;

// The ids of the scans that this desk has dealt with, as long as the kiosk still lists them.
let taken = new Set();

const tellHall = (command) =>
  post("/api/commands", { id: newId(), game: view.game, step: "", command });

export function takeScans() {
  // The kiosk counts from 1 again after a restart, so ids that it no longer lists are forgotten.
  taken = new Set(view.scans.map((scan) => scan.id).filter((id) => taken.has(id)));
  const own = view.scans.filter(
    (scan) => view.scanners.includes(scan.source) && !taken.has(scan.id),
  );
  for (const scan of own) {
    // The camera sees several slips at once. Each waits until the form is free.
    if (!scan.by_camera || isIdle()) take(scan);
  }
}

function take(scan) {
  dismiss(scan);
  if (scan.problem) complain(scan.problem);
  else takeKioskScan({ player: scan.player, number: scan.turn_number, hasPicture: scan.by_camera });
}

function dismiss(scan) {
  taken.add(scan.id);
  // The camera would only see the slip again. Its scan goes when the slip has been entered.
  if (!scan.by_camera) tellHall({ type: "dismiss_scan", scan: scan.id });
}

async function claim(chosen) {
  // What this scanner read before the chosen slip was meant for the box or for another desk.
  for (const scan of view.scans) {
    if (scan.source === chosen.source && scan.id < chosen.id && !scan.by_camera) dismiss(scan);
  }
  await tellHall({ type: "claim_scanner", desk, scanner: chosen.source });
  await refresh();
}

document.addEventListener("click", async ({ target }) => {
  const scan = view?.scans.find((each) => each.id === Number(target.dataset.scan));
  if (scan) await claim(scan);
  if (target.id === "release-scanners") {
    await tellHall({ type: "release_scanners", desk });
    await refresh();
  }
});

let keptAt = -Infinity;

// Looks often, so that a page which has just been opened or woken renews its claims at once.
poll(async () => {
  if (!view?.scanners.length || Date.now() - keptAt < KEEP_MILLISECONDS) return;
  if (await tellHall({ type: "keep_scanners", desk })) keptAt = Date.now();
}, 1000);

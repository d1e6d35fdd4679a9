// Receives slips from the scanners and the camera that are plugged into the kiosk itself. A
// scanner's slips go to the box until a desk claims that scanner.

import { newId, post } from "./hall.js";
import { poll } from "./polling.js";
import { complain, isIdle, takeKioskScan } from "./slip.js";
import { desk, isViewFresh, refresh, view } from "./view.js";

// How often the claims are renewed. The hall drops a claim that is not renewed for two minutes.
const KEEP_MILLISECONDS = 20_000;

// The ids of the scans that this desk has handled, kept until the kiosk stops listing them.
let taken = new Set();

const tellHall = (command) =>
  post("/api/commands", { id: newId(), game: view.game, step: "", command });

export function takeScans() {
  // Forget ids that the kiosk no longer lists, since it reuses them after a restart.
  taken = new Set(view.scans.map((scan) => scan.id).filter((id) => taken.has(id)));
  const own = view.scans.filter(
    (scan) => view.scanners.includes(scan.source) && !taken.has(scan.id),
  );
  for (const scan of own) {
    // The camera sees several slips at once, so take one of its scans only when the form is free.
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
  // Do not ask the hall to drop a camera scan: the slip is still under the camera, so it would be
  // listed again. The hall drops it once the slip is entered.
  if (!scan.by_camera) tellHall({ type: "dismiss_scan", scan: scan.id });
}

/**
 * The scanners that the juror chose for this desk. The desk claims them again after the tablet has
 * slept or the kiosk has restarted.
 */
const chosenScanners = () => JSON.parse(sessionStorage.getItem("scanners") ?? "[]");
const rememberScanners = (scanners) => sessionStorage.setItem("scanners", JSON.stringify(scanners));

async function claim(scanner) {
  // Of the slips that this scanner has read already, keep only the last. The earlier ones were
  // meant for the box or for another desk.
  const read = view.scans.filter((scan) => scan.source === scanner && !scan.by_camera);
  for (const scan of read.slice(0, -1)) dismiss(scan);
  await tellHall({ type: "claim_scanner", desk, scanner });
  await refresh();
}

let keptAt = -Infinity;

async function keepScanners() {
  // Do nothing until the kiosk has sent recent data. A tablet that has just woken does not know yet
  // whether another desk has taken its scanners.
  if (!isViewFresh()) return;
  const notTakenOver = chosenScanners().filter(
    (scanner) => !view.scanners_of_others.includes(scanner),
  );
  rememberScanners(notTakenOver);
  for (const scanner of notTakenOver) {
    if (!view.scanners.includes(scanner)) await claim(scanner);
  }
  const isDue = Date.now() - keptAt > KEEP_MILLISECONDS;
  if (view.scanners.length && isDue && (await tellHall({ type: "keep_scanners", desk })))
    keptAt = Date.now();
}

document.addEventListener("click", async ({ target }) => {
  const { scanner } = target.dataset;
  if (scanner) {
    await claim(scanner);
    rememberScanners(view.scanners);
  } else if (target.id === "release-scanners") {
    rememberScanners([]);
    await tellHall({ type: "release_scanners", desk });
    await refresh();
  }
});

poll(keepScanners, 500);

// The form in which a juror enters a slip. Its first duty is never to file one under the wrong
// player or turn, however fast the juror types and however slow the network is.

import { ask, refresh, send, tell, view } from "./hall.js";

const form = document.querySelector("#slip");
const { turn, player, word, square, direction, claimed, late } = form.elements;
const boxes = [player, word, square, direction, claimed];
const verdict = document.querySelector("#verdict");
const replace = document.querySelector("#replace-slip");
const followScanner = document.querySelector("#follow-scanner");
const EMPTY = "-";
const LONGEST_PLAYER_NUMBER = 4;
const MID_PILE_MILLISECONDS = 20_000;

// The turn that a typed player's number goes with; a scan names a turn for its own slip only.
let pileTurn = "";
let followed = { game: null, turn: null };
let takenScan = null;
let newestScan = 0;
let sentAt = -Infinity;
let underWay = 0;
// Slips that were not saved, waiting for the form to be free.
const returned = [];

export const chosenTurn = () => turn.value;
export const focusSlip = () => (player.value.trim() ? word : player).focus({ preventScroll: true });

const areBlank = (inputs) => inputs.every((input) => !input.value.trim());
const isSlipNumber = (text) => text.trim().length > LONGEST_PLAYER_NUMBER;
const lookUp = (number) => ask(`/api/slip-number?text=${encodeURIComponent(number.trim())}`);

/** Catches up with the hall, but never under a juror's hands. */
export function followHall() {
  const overtaken = view.scans[0]?.id > newestScan || !view.scans.some((scan) => scan.id === takenScan);
  if (takenScan && overtaken && areBlank(boxes.slice(1))) clear();
  if (!areBlank(boxes)) return;
  if (returned.length) return putBack(returned.shift());
  followTurn();
  const active = document.activeElement;
  const typingElsewhere = !form.contains(active) && active.matches("input:not([type=checkbox])") && active.value;
  const free = !underWay && !typingElsewhere && !document.querySelector("dialog[open]");
  if (followScanner.checked && view.scans.length && free) take(view.scans[0]);
}

/** Where the juror may still hold slips of the turn before, they must choose. */
function followTurn() {
  if (view.game === followed.game && view.last_collected === followed.turn) return;
  const isFirst = view.game !== followed.game || followed.turn === null;
  const midPile = view.incomplete.includes(Number(pileTurn)) || performance.now() - sentAt < MID_PILE_MILLISECONDS;
  const isClear = isFirst || (view.last_collected > followed.turn && !midPile);
  followed = { game: view.game, turn: view.last_collected };
  turn.value = pileTurn = isClear ? String(view.last_collected ?? "") : "";
}

function take(scan) {
  takenScan = scan.id;
  newestScan = Math.max(...view.scans.map((each) => each.id));
  player.value = scan.player;
  turn.value = scan.turn;
  word.focus();
}

function clear() {
  for (const input of boxes) input.value = "";
  turn.value = pileTurn;
  late.checked = false;
  replace.hidden = true;
  takenScan = null;
  if (form.contains(document.activeElement)) player.focus();
}

function putBack({ slip, reply }) {
  for (const input of [turn, ...boxes]) input.value = slip[input.name];
  late.checked = slip.late;
  replace.hidden = reply?.answer !== "second_slip";
  tell(verdict, reply);
  const named = boxes.find((input) => reply?.text.includes(`"${input.value.trim()}"`));
  (named ?? claimed).focus();
  named?.select();
}

/** The form is free for the next slip at once; one that is not saved comes back. */
async function judge(replacing = false) {
  if (!isSlipNumber(player.value) && !turn.value) return turn.focus();
  if (!player.reportValidity() || !word.reportValidity()) return;
  const slip = { ...Object.fromEntries(new FormData(form)), turn: turn.value, late: late.checked };
  clear();
  sentAt = performance.now();
  underWay++;
  const reply = await sendSlip(slip, replacing);
  underWay--;
  tell(verdict, reply);
  if (reply?.answer !== "done") {
    returned.push({ slip, reply });
    beep();
    if (areBlank(boxes)) putBack(returned.shift());
  }
  await refresh();
}

async function sendSlip(slip, replacing) {
  const whose = isSlipNumber(slip.player) ? await lookUp(slip.player) : slip;
  if (!whose?.player) return whose;
  const written = slip.word.trim() === EMPTY ? { late: slip.late } : slip;
  return send({ ...written, type: "slip", turn: Number(whose.turn), player: whose.player, replace: replacing });
}

/** For the juror who looks at the paper and not at the screen. */
function beep() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 330 });
  tone.connect(audio.destination);
  tone.addEventListener("ended", () => audio.close());
  tone.start();
  tone.stop(0.25);
}

async function discard() {
  const scan = takenScan;
  clear();
  tell(verdict, null);
  underWay++;
  await send({ type: "dismiss_scan", scan });
  underWay--;
  await refresh();
}

/** A slip's own number, typed or from a scanner in keyboard mode, becomes its player and turn. */
async function showSlipNumber() {
  const number = player.value;
  if (!isSlipNumber(number)) return;
  const found = await lookUp(number);
  if (player.value !== number) return;
  if (found?.player) {
    player.value = found.player;
    turn.value = found.turn;
  } else {
    tell(verdict, found);
  }
}

function boxAfter(input) {
  if (input === player && !turn.value && !isSlipNumber(player.value)) return turn;
  if (input === turn) return player.value.trim() ? word : player;
  return boxes[boxes.indexOf(input) + 1];
}

form.addEventListener("keydown", (event) => {
  const input = event.target;
  if (event.key === "Escape") discard();
  if (event.key !== "Enter" || ![turn, ...boxes].includes(input)) return;
  event.preventDefault();
  if (input.required && !input.value.trim()) return;
  if (input === claimed || (input === word && word.value.trim() === EMPTY)) {
    judge();
  } else {
    boxAfter(input).focus();
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  judge();
});
form.addEventListener("input", () => (replace.hidden = true));
player.addEventListener("input", () => {
  if (takenScan) turn.value = pileTurn;
  takenScan = null;
});
player.addEventListener("change", showSlipNumber);
turn.addEventListener("change", () => {
  pileTurn = turn.value;
  refresh();
});
replace.addEventListener("click", () => judge(true));
document.querySelector("#clear-slip").addEventListener("click", discard);
document.querySelector("#empty-slip").addEventListener("click", () => {
  if (!player.reportValidity()) return;
  word.value = EMPTY;
  judge();
});

document.addEventListener("click", (event) => {
  const id = Number(event.target.closest("[data-scan]")?.dataset.scan);
  const scan = view?.scans.find((each) => each.id === id);
  if (scan) {
    clear();
    take(scan);
  }
});

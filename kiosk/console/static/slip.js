// The form in which a juror enters a slip.

import { ask, refresh, send, tell, view } from "./hall.js";

const form = document.querySelector("#slip");
const { turn, player, word, square, direction, claimed, late } = form.elements;
const order = [player, word, square, direction, claimed];
const verdict = document.querySelector("#verdict");
const replace = document.querySelector("#replace-slip");
const followScanner = document.querySelector("#follow-scanner");
const EMPTY = "-";
const LONGEST_PLAYER_NUMBER = 4;

let followedTurn = null;
let takenScan = null;
let busy = false;

export const chosenTurn = () => turn.value;

const isBlank = () => order.every((input) => !input.value);

/** Moves on to a turn just collected, or to a scanned slip, but never under a juror's hands. */
export function followHall() {
  if (busy || !isBlank()) return;
  if (view.last_collected !== followedTurn) {
    followedTurn = view.last_collected;
    turn.value = followedTurn ?? "";
  }
  const active = document.activeElement;
  const typingElsewhere = active.matches("input:not([type=checkbox])") && active.value;
  if (followScanner.checked && view.scans.length && !typingElsewhere) take(view.scans[0]);
}

function take(scan) {
  takenScan = scan.id;
  player.value = scan.player;
  turn.value = scan.turn;
  word.focus();
}

function clear() {
  for (const input of order) input.value = "";
  late.checked = false;
  replace.hidden = true;
  takenScan = null;
  player.focus();
}

/** A slip's own number, typed or from a scanner in keyboard mode, also gives the turn. */
async function readSlipNumber() {
  const text = player.value.trim();
  if (text.length <= LONGEST_PLAYER_NUMBER) return true;
  const found = await ask(`/api/slip-number?text=${encodeURIComponent(text)}`);
  if (!found?.player) {
    tell(verdict, found);
    player.focus();
    player.select();
    return false;
  }
  player.value = found.player;
  turn.value = found.turn;
  return true;
}

async function judge(replacing = false) {
  if (busy || !form.reportValidity()) return;
  busy = true;
  const reply = (await readSlipNumber()) ? await sendSlip(replacing) : null;
  if (reply) {
    tell(verdict, reply);
    replace.hidden = reply.answer !== "second_slip";
    if (reply.answer === "done") clear();
  }
  await refresh();
  busy = false;
}

function sendSlip(replacing) {
  const written = { word: word.value, square: square.value, direction: direction.value, claimed: claimed.value };
  return send({
    type: "slip",
    turn: Number(turn.value),
    player: player.value,
    ...(word.value.trim() === EMPTY ? {} : written),
    late: late.checked,
    replace: replacing,
  });
}

async function discard() {
  busy = true;
  if (takenScan) await send({ type: "dismiss_scan", scan: takenScan });
  clear();
  tell(verdict, null);
  await refresh();
  busy = false;
}

form.addEventListener("keydown", (event) => {
  const input = event.target;
  if (event.key === "Escape") discard();
  if (event.key !== "Enter" || !order.includes(input)) return;
  event.preventDefault();
  if (input.required && !input.value.trim()) return;
  if (input === claimed || (input === word && word.value.trim() === EMPTY)) {
    judge();
  } else {
    order[order.indexOf(input) + 1].focus();
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  judge();
});
form.addEventListener("input", () => (replace.hidden = true));
player.addEventListener("change", readSlipNumber);
turn.addEventListener("change", refresh);
replace.addEventListener("click", () => judge(true));
document.querySelector("#clear-slip").addEventListener("click", discard);
document.querySelector("#empty-slip").addEventListener("click", () => {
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

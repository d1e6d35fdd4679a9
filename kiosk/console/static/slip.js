// The form in which a juror enters a slip. Its first duty is never to file one under the wrong
// player or turn, however fast the juror types and however slow the network is.

import { readSlipCode } from "./codes.js";
import { isAsking } from "./dialogs.js";
import { send, tell } from "./hall.js";
import { bindKeys } from "./keys.js";
import { dispatch, openOutbox } from "./outbox.js";
import { moveAt, offer, showBoard } from "./picks.js";
import { endPile, notePileMove, pileFor, watchPile } from "./pile.js";
import {
  askTurn,
  backToUsualTurn,
  chosenTurn,
  expectedTurn,
  followTurn,
  noteEntry,
  turnWithId,
  useTurn,
} from "./turn.js";
import { say, view } from "./view.js";

const form = document.querySelector("#slip");
const { turn, player, claimed, word, square, direction, late, asks } = form.elements;
const written = [claimed, word, square, direction];
const verdict = document.querySelector("#verdict");
const picture = document.querySelector("#slip-picture");

const areBlank = (boxes) => boxes.every((box) => !box.value.trim());

export const focusSlip = () => (player.value ? claimed : player).focus({ preventScroll: true });

export function isIdle() {
  const active = document.activeElement;
  const isTypingElsewhere = !form.contains(active) && active.matches("input");
  return (
    areBlank([player, ...written]) && !isAsking() && !isTypingElsewhere && !pileFor(chosenTurn())
  );
}

/** Catches up with the hall, but never under a juror's hands. */
export function followHall() {
  if (areBlank([player, ...written])) followTurn();
  watchPile(chosenTurn());
  showBoard(chosenTurn());
}

export function complain(text) {
  tell(verdict, { answer: "refused", text });
  beep();
}

/** A scanned slip comes into the form, unless that holds one which is half typed. */
export async function takeSlip(slip) {
  if (isAsking()) return complain(say("notEntered", slip));
  if (!areBlank(written)) return complain(say("finishFirst"));
  // Ticks made just before the scan are for this slip.
  const ticked = [late, asks].filter((box) => box.checked && !player.value);
  clear();
  for (const box of ticked) box.checked = true;
  if (!expectedTurn(slip.number)) beep();
  const turnId = expectedTurn(slip.number) ?? (await askTurn(slip));
  if (!turnId) return complain(turnId === null ? say("notEntered", slip) : say("noContact"));
  useTurn(turnId);
  player.value = slip.player;
  if (slip.hasPicture) picture.src = `/camera/pictures/${view.game}/${turnId}/${slip.player}.jpg`;
  startSlip();
}

/** The hall obeys the leader's card, and between games it notes whose slip shows them present. */
async function takeCode(code) {
  const slip = readSlipCode(code);
  if (slip && view?.scene !== "idle") return takeSlip(slip);
  const reply = await send({ type: "typed", text: code }, view);
  if (reply?.answer === "done") tell(verdict, reply);
  else complain(reply?.text ?? say("noContact"));
}

function isWhose() {
  if (!/^\d{1,4}$/.test(player.value.trim())) {
    player.select();
    return complain(say("whoseFirst"));
  }
  if (!chosenTurn()) {
    turn.focus();
    return complain(say("chooseTurn"));
  }
  return true;
}

function startSlip() {
  if (!isWhose()) return;
  const pile = pileFor(chosenTurn());
  if (pile) return enter(pile, pile.claimed);
  claimed.focus();
  update();
}

/** The form is free for the next slip at once; the outbox sees this one home. */
function enter(move, points = claimed.value.trim()) {
  if (!isWhose()) return;
  const { id, number } = turnWithId(chosenTurn());
  const slip = {
    turn: id,
    player: player.value.trim(),
    claimed: points,
    late: late.checked,
    asks: asks.checked,
  };
  dispatch(
    { ...slip, word: move.word, square: move.square, direction: move.direction },
    view.game,
    number,
  );
  notePileMove({ ...move, claimed: points }, id);
  noteEntry();
  clear();
}

function enterAsTyped() {
  if (!word.value.trim()) return word.focus();
  const isEmpty = word.value.trim() === "-";
  enter({
    ...moveAt(0),
    word: isEmpty ? "" : word.value,
    square: square.value,
    direction: direction.value,
  });
}

function clear() {
  for (const box of [player, ...written]) box.value = "";
  late.checked = asks.checked = false;
  picture.hidden = true;
  picture.removeAttribute("src");
  backToUsualTurn();
  player.focus({ preventScroll: true });
  update();
}

async function update() {
  const typed = Object.fromEntries([player, ...written].map((box) => [box.name, box.value.trim()]));
  const isStarted = player.value && (document.activeElement !== player || !areBlank(written));
  if (view) showBoard(chosenTurn());
  const isWholeClaim = await offer(chosenTurn(), isStarted ? typed : null);
  if (isWholeClaim && document.activeElement === claimed && claimed.value === typed.claimed)
    word.focus();
}

function takeBack(slip) {
  if (!areBlank([player, ...written])) return complain(say("finishFirst"));
  for (const box of [player, ...written]) box.value = slip[box.name];
  [late.checked, asks.checked] = [slip.late, slip.asks];
  useTurn(slip.turn);
  word.focus();
  update();
  return true;
}

function answered(reply) {
  const isSaved = reply?.answer === "done";
  // A refusal stands with its slip, until the juror has dealt with it.
  tell(verdict, isSaved ? reply : null);
  if (reply && !isSaved) beep();
  if (document.activeElement === document.body) focusSlip();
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

function cancel() {
  if (areBlank([player, ...written])) endPile();
  tell(verdict, null);
  clear();
}

bindKeys(form, { takeCode, startSlip, enter, enterAsTyped, cancel, update, beep });
openOutbox({ answered, takeBack });

form.addEventListener("submit", (event) => {
  event.preventDefault();
  enterAsTyped();
});
picture.addEventListener("load", () => (picture.hidden = false));
turn.addEventListener("change", update);
claimed.addEventListener("focus", () => claimed.value || update());
document.querySelector("#clear-slip").addEventListener("click", cancel);
document
  .querySelector("#empty-slip")
  .addEventListener("click", () => enter({ word: "", square: "", direction: "" }));
document.querySelector("#picks").addEventListener("click", (event) => {
  const move = moveAt([...event.currentTarget.children].indexOf(event.target.closest("li")));
  if (move && event.detail <= 1) enter(move);
});

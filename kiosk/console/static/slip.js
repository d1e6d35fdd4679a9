// The form in which a juror enters a slip. It must never file one under the wrong player or turn,
// however fast the juror types and however slow the network is.

import { beep } from "./beep.js";
import {
  areBlank,
  boxes,
  clearBoxes,
  currentBox,
  focusOn,
  form,
  insert,
  typedValues,
} from "./boxes.js";
import { readSlipCode } from "./codes.js";
import { agrees, isAsking } from "./dialogs.js";
import { send, tell } from "./hall.js";
import { bindKeys } from "./keys.js";
import { addSlip } from "./outbox.js";
import { EMPTY_SLIP, moveAt, offer, onPick, scoresNoKnownMove, showBoard } from "./picks.js";
import { endPile, notePileMove, pileFor, watchPile } from "./pile.js";
import { showReturnedSlips } from "./returned.js";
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
import { dropWaitingActions, inOrder, isWaiting } from "./type_ahead.js";
import { refresh, say, view } from "./view.js";

// How long a scan from the kiosk's own scanner may take to reach this page.
const SCAN_DELAY_MILLISECONDS = 1500;

const { turn, player, claimed, word, square, direction, late, asks } = form.elements;
const moveBoxes = [word, square, direction];
const writtenBoxes = [claimed, ...moveBoxes];
const verdict = document.querySelector("#verdict");
const picture = document.querySelector("#slip-picture");
let playerTypedAt = -Infinity;

export function focusSlip() {
  if (isWaiting() || !areBlank(moveBoxes)) focusOn(currentBox());
  else focusOn(player.value ? claimed : player);
}

export function isIdle() {
  const active = document.activeElement;
  const isTypingElsewhere = !form.contains(active) && active.matches("input");
  if (isTypingElsewhere || isAsking() || isWaiting()) return false;
  return areBlank(boxes) && !pileFor(chosenTurn());
}

/**
 * Updates the form after the game has changed. The selected turn does not change while a slip is
 * being typed.
 */
export function followHall() {
  if (areBlank(boxes) && !isWaiting()) followTurn();
  watchPile(chosenTurn());
  showBoard(chosenTurn());
}

export function complain(text) {
  tell(verdict, { answer: "refused", text });
  beep();
}

/** Reports that this slip cannot be entered, and drops the keystrokes that were queued for it. */
function giveUp(text) {
  dropWaitingActions();
  complain(text);
  return false;
}

/**
 * Puts a slip that was scanned at the kiosk in the form. The scan comes over the network, so keys
 * that the juror pressed after scanning may have arrived before it.
 */
export function takeKioskScan(slip) {
  if (isAsking()) return complain(say("notEntered", slip));
  inOrder(async () => {
    // Digits just typed in the player's box arrived before the scan, and are really this slip's
    // points.
    const isRecent = performance.now() - playerTypedAt < SCAN_DELAY_MILLISECONDS;
    const earlyDigits = isRecent && currentBox() === player ? player.value : "";
    await takeSlip(slip);
    if (earlyDigits && currentBox() === claimed && !claimed.value) {
      insert(earlyDigits);
      update();
    }
  });
}

/** Puts a scanned slip in the form, unless another slip is half typed there. */
async function takeSlip(slip) {
  if (!areBlank(writtenBoxes)) return giveUp(say("finishFirst"));
  // Keep checkboxes that were ticked just before the scan, since they are meant for this slip.
  const ticked = player.value ? [] : [late, asks].filter((box) => box.checked);
  clear();
  for (const box of ticked) box.checked = true;
  let turnId = expectedTurn(slip.number);
  if (!turnId) {
    beep();
    if (!(await refresh())) return giveUp(say("noContact"));
    turnId = expectedTurn(slip.number) ?? (await askTurn(slip));
    if (!turnId) return giveUp(say("notEntered", slip));
  }
  useTurn(turnId);
  player.value = slip.player;
  if (slip.hasPicture) picture.src = `/camera/pictures/${view.game}/${turnId}/${slip.player}.jpg`;
  startSlip();
}

/**
 * Handles a scanned code. A slip's code goes into the form. A code from the scan card is sent to
 * the hall. So is a slip's code between games, when it marks the player as present.
 */
async function takeCode(code) {
  const slip = readSlipCode(code);
  if (slip && view?.scene !== "idle") return takeSlip(slip);
  const reply = await send({ type: "typed", text: code }, view);
  if (reply?.answer === "done") tell(verdict, reply);
  else giveUp(reply?.text ?? say("noContact"));
}

function hasPlayerAndTurn() {
  if (!/^\d{1,4}$/.test(player.value.trim())) {
    focusOn(player);
    player.select();
    return giveUp(say("whoseFirst"));
  }
  if (!chosenTurn()) {
    turn.focus();
    return giveUp(say("chooseTurn"));
  }
  return true;
}

function startSlip() {
  if (!hasPlayerAndTurn()) return;
  const pile = pileFor(chosenTurn());
  if (pile && areBlank(writtenBoxes)) return enter(pile, pile.claimed);
  focusOn(claimed);
  update();
}

/** Hands the slip to the outbox for delivery, and frees the form for the next slip at once. */
function enter(move, points = claimed.value.trim()) {
  if (!hasPlayerAndTurn()) return;
  const { id, number } = turnWithId(chosenTurn());
  const slip = {
    turn: id,
    player: player.value.trim(),
    claimed: points,
    word: move.word,
    square: move.square,
    direction: move.direction,
    on_paper: Boolean(move.on_paper),
    late: late.checked,
    asks: asks.checked,
  };
  addSlip(slip, view.game, number);
  notePileMove({ ...move, claimed: points }, id);
  noteEntry();
  clear();
}

function enterAsTyped() {
  const typed = word.value.trim();
  if (!typed) return focusOn(word);
  // If a square is typed, the list of moves holds only the typed move. Take the positions of its
  // letters from there, so that pile mode can show the move on the board.
  const letters = square.value ? moveAt(0)?.letters : [];
  enter({
    word: typed === "-" ? "" : typed,
    square: square.value,
    direction: direction.value,
    letters,
  });
}

async function enterEmptySlip() {
  const typed = writtenBoxes
    .map((box) => box.value.trim())
    .filter(Boolean)
    .join(" ")
    .toUpperCase();
  if (!hasPlayerAndTurn()) return;
  const saysEmpty = ["", "0", "-", "0 -"].includes(typed);
  if (saysEmpty) enter(EMPTY_SLIP);
  else if (await confirmed(say("reallyEmpty", { typed }))) enter(EMPTY_SLIP, "");
}

/** Enters a slip with only its points, after the jury has judged it on paper. */
async function enterPointsOnly() {
  const points = claimed.value.trim();
  if (!hasPlayerAndTurn()) return;
  if (!points || !areBlank(moveBoxes)) return giveUp(say("pointsOnly"));
  await update();
  if (scoresNoKnownMove() && !(await confirmed(say("noSuchPoints", { points })))) return;
  enter({ ...EMPTY_SLIP, on_paper: true, points });
}

async function confirmed(question) {
  beep();
  if (await agrees(question)) return true;
  dropWaitingActions();
  focusSlip();
  return false;
}

function clear() {
  clearBoxes();
  late.checked = asks.checked = false;
  picture.hidden = true;
  picture.removeAttribute("src");
  backToUsualTurn();
  update();
}

/**
 * Shows the board, and lists the moves that match what is typed. Resolves to true if the points are
 * fully typed.
 */
function update() {
  const isStarted = player.value && (currentBox() !== player || !areBlank(writtenBoxes));
  if (view) showBoard(chosenTurn());
  return offer(chosenTurn(), isStarted ? typedValues() : null);
}

/** Puts a refused slip back in the form. Returns false if the form is in use. */
function takeBack(slip) {
  if (!areBlank(boxes) || isWaiting()) {
    complain(say("finishFirst"));
    return false;
  }
  for (const box of boxes) box.value = slip[box.name];
  [late.checked, asks.checked] = [slip.late, slip.asks];
  useTurn(slip.turn);
  focusOn(slip.on_paper ? claimed : word);
  update();
  return true;
}

function answered(reply) {
  const isSaved = reply?.answer === "done";
  // Do not show a refusal here: it appears with its slip in the list of unsaved slips.
  tell(verdict, isSaved ? reply : null);
  if (reply && !isSaved) beep();
  if (document.activeElement === document.body) focusSlip();
}

function cancel() {
  if (areBlank(boxes)) endPile();
  tell(verdict, null);
  clear();
}

bindKeys({
  takeCode,
  startSlip,
  enter,
  enterAsTyped,
  enterPointsOnly,
  cancel,
  update,
  focusForDigits: () => focusOn(player.value ? claimed : player),
});
showReturnedSlips({ answered, takeBack });

form.addEventListener("submit", (event) => {
  event.preventDefault();
  inOrder(enterAsTyped);
});
picture.addEventListener("load", () => {
  picture.hidden = false;
});
player.addEventListener("input", () => {
  playerTypedAt = performance.now();
});
turn.addEventListener("change", update);
form.addEventListener("focusin", ({ target }) => {
  if (target === claimed && !claimed.value) update();
});
document.querySelector("#clear-slip").addEventListener("click", () => inOrder(cancel));
document.querySelector("#empty-slip").addEventListener("click", () => inOrder(enterEmptySlip));
document.querySelector("#points-only").addEventListener("click", () => inOrder(enterPointsOnly));
onPick(enter);

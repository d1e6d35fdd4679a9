// Decides which turn a slip is entered for, and asks the juror if that is not clear.

import { choose } from "./dialogs.js";
import { refresh, say, view } from "./view.js";

// A juror who entered a slip this recently may still hold more slips of the same turn. The form
// then does not move on to the next turn by itself.
const STILL_BUSY_MILLISECONDS = 20_000;

const select = document.querySelector("#slip").elements.turn;
// The id of the turn that a slip goes to if the juror types the player's number. A scanned slip's
// code may name another turn, which then applies to that slip only.
let usual = "";
let followed = { game: null, turn: null };
let enteredAt = -Infinity;

export const chosenTurn = () => select.value;
export const turnWithId = (id) => view.turns.find((turn) => turn.id === Number(id));
export const useTurn = (id) => (select.value = id);
export const backToUsualTurn = () => useTurn(usual);
export const noteEntry = () => (enteredAt = performance.now());

/**
 * Selects the turn whose slips were collected last. If the juror may still hold slips of an earlier
 * turn, it selects no turn, so that the juror must choose.
 */
export function followTurn() {
  if (view.game === followed.game && view.last_collected === followed.turn) return;
  const isFirst = view.game !== followed.game || followed.turn === null;
  const isThereAlready = Number(usual) === view.last_collected;
  const isStillBusy = performance.now() - enteredAt < STILL_BUSY_MILLISECONDS;
  const mayHoldOlderSlips = isStillBusy || turnWithId(usual)?.is_incomplete;
  const canMoveOn = view.last_collected > followed.turn && !mayHoldOlderSlips;
  const isClear = isFirst || isThereAlready || canMoveOn;
  followed = { game: view.game, turn: view.last_collected };
  select.value = usual = isClear ? String(view.last_collected ?? "") : "";
}

/** Returns the id of a scanned slip's turn, if that is clear without asking the juror. */
export function expectedTurn(number) {
  const turn = view?.turns.find((each) => each.number === number && each.takes_slips);
  if (turn && turn.id === view.last_collected) usual = String(turn.id);
  return turn && String(turn.id) === usual ? turn.id : null;
}

/** Asks the juror for a slip's turn. Resolves to its id, or to null to put the slip aside. */
export function askTurn({ player, number }) {
  const isLikely = (turn) =>
    turn.number === number || turn.id === Number(usual) || turn.id === view.last_collected;
  const offered = view.turns.filter((turn) => turn.takes_slips && isLikely(turn));
  const answers = offered.map((turn) => [say("turn", turn), turn.id]);
  return choose(say("unexpected", { player, number }), [[say("putAside"), null], ...answers]);
}

select.addEventListener("change", () => {
  usual = select.value;
  refresh();
});

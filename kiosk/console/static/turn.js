// The turn that a slip is filed under. Where that is not plain, the juror is asked.

import { choose } from "./dialogs.js";
import { refresh, say, view } from "./view.js";

const MID_PILE_MILLISECONDS = 20_000;

const select = document.querySelector("#slip").elements.turn;
// The turn that a typed player's number goes with. A scan may name another for its own slip.
let usual = "";
let followed = { game: null, turn: null };
let enteredAt = -Infinity;

export const chosenTurn = () => select.value;
export const turnWithId = (id) => view.turns.find((turn) => turn.id === Number(id));
export const useTurn = (id) => (select.value = id);
export const backToUsualTurn = () => useTurn(usual);
export const noteEntry = () => (enteredAt = performance.now());

/** For a blank form only. A juror who may still hold slips of the turn before must choose. */
export function followTurn() {
  if (view.game === followed.game && view.last_collected === followed.turn) return;
  const isFirst = view.game !== followed.game || followed.turn === null;
  const midPile =
    turnWithId(usual)?.is_incomplete || performance.now() - enteredAt < MID_PILE_MILLISECONDS;
  const isPlain =
    isFirst ||
    Number(usual) === view.last_collected ||
    (view.last_collected > followed.turn && !midPile);
  followed = { game: view.game, turn: view.last_collected };
  select.value = usual = isPlain ? String(view.last_collected ?? "") : "";
}

/** The id of the turn that a scanned slip is for, if nobody need be asked. */
export function expectedTurn(number) {
  const turn = view?.turns.find((each) => each.number === number && each.takes_slips);
  if (turn && turn.id === view.last_collected) usual = String(turn.id);
  return turn && String(turn.id) === usual ? turn.id : null;
}

/** The id that the juror chooses; null to put the slip aside, undefined without contact. */
export async function askTurn({ player, number }) {
  if (!(await refresh())) return undefined;
  if (expectedTurn(number)) return expectedTurn(number);
  const offered = view.turns.filter(
    (turn) =>
      turn.takes_slips &&
      (turn.number === number || [Number(usual), view.last_collected].includes(turn.id)),
  );
  const answers = offered.map((turn) => [say("turn", turn), turn.id]);
  return choose(say("unexpected", { player, number }), [[say("putAside"), null], ...answers]);
}

select.addEventListener("change", () => {
  usual = select.value;
  refresh();
});

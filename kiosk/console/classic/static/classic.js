// The scorekeeper's page. Its forms are drawn anew for each turn.

import { listen } from "/static/actions.js";
import { ask, tell } from "/static/hall.js";
import { drawPanels } from "/static/panels.js";
import { poll } from "/static/polling.js";

const POLL_MILLISECONDS = 500;

const board = document.querySelector("#board");
const answer = document.querySelector("#answer");
let view = null;
let requests = 0;
let tries = 0;
let isLeaving = false;

/**
 * Goes to the game's report. That page loads slowly, so `isLeaving` keeps later polls from starting
 * to load it again.
 */
function leave() {
  isLeaving = true;
  location.assign(`/classic/games/${view.game}`);
}

async function refresh() {
  const request = ++requests;
  const fresh = await ask("/classic/api/sheet");
  if (!fresh?.panels || request !== requests || isLeaving) return;
  const hasJustFinished = view?.board && !fresh.board && fresh.game === view.game;
  if (hasJustFinished) return leave();
  const isNewTurn = fresh.panels.scores !== view?.panels.scores;
  view = fresh;
  document.querySelector("#clock").textContent = view.clock;
  drawPanels(view.panels, isNewTurn);
  if (!isNewTurn) return;
  board.innerHTML = view.board;
  if (!matchMedia("(pointer: coarse)").matches)
    document.querySelector("[data-panel=move] input")?.focus();
}

async function tryMove(form) {
  const attempt = ++tries;
  const tried = await ask(
    `/classic/api/games/${view.game}/try?${new URLSearchParams(new FormData(form))}`,
  );
  if (attempt !== tries || !form.isConnected) return;
  form.querySelector("#tried").textContent = form.elements.move.value ? (tried?.text ?? "") : "";
  board.innerHTML = tried?.board ?? view.board;
}

listen({
  seen: () => view,
  complete(command, element) {
    if (!("withRack" in element.dataset)) return command;
    return { ...command, rack: document.querySelector("#play").elements.rack.value };
  },
  async done(reply) {
    await refresh();
    tell(answer, reply);
  },
});

document.addEventListener(
  "input",
  ({ target }) => target.form?.id === "play" && tryMove(target.form),
);

poll(refresh, POLL_MILLISECONDS);

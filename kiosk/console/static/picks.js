// The list of moves that match what the juror has typed, and the board with the highlighted move.

import { element } from "./elements.js";
import { ask } from "./hall.js";
import { slipsHaveArrived } from "./outbox.js";
import { poll, STOP } from "./polling.js";
import { isWaiting } from "./type_ahead.js";
import { say, view } from "./view.js";

const RETRY_MILLISECONDS = 300;
// Queued keystrokes wait at most this long for the move search.
const SEARCH_PATIENCE_MILLISECONDS = 5000;
const MOST_LINES = 9;
// A typed text of this many letters or more may be a whole word, and not just the start of one.
const WHOLE_WORD_LETTERS = 3;
const NO_LINE = -1;

export const EMPTY_SLIP = {
  word: "",
  square: "",
  direction: "",
  letters: [],
  outcome: "empty",
  points: 0,
};

const list = document.querySelector("#picks");
const board = document.querySelector("#board");
const hint = document.querySelector("#picks-hint");
const who = document.querySelector("#who");
// The most recently requested list of moves, and the list that is on the screen.
let wanted = { url: null };
let shown = { request: wanted, moves: [], answer: {} };
let highlightedLine = NO_LINE;
let drawnBoard = { key: null, html: "" };
let defaultMove = null;

export function moveText(move) {
  if (move.on_paper) return say("paperPoints", { points: move.points });
  return (
    [move.word, move.square, move.direction].join(" ").trim().toUpperCase() || say("emptySlip")
  );
}

/** Returns the move on this line, or undefined if the list on the screen is out of date. */
export const moveAt = (line = highlightedLine) =>
  shown.request === wanted ? shown.moves[line] : undefined;

/** Calls `enter(move)` when a line is tapped, unless typed keys are still being handled. */
export function onPick(enter) {
  list.addEventListener("click", (event) => {
    const move = moveAt([...list.children].indexOf(event.target.closest("li")));
    if (move && event.detail <= 1 && !isWaiting()) enter(move);
  });
}

/** Whether the search has ended, and has found no move for what is typed. */
export function scoresNoKnownMove() {
  const { answer, moves } = shown;
  return Boolean(answer?.moves) && !answer.is_searching && !moves.length;
}

/**
 * Lists the moves that match `typed` (the form's values), or none for null. It resolves once the
 * list has arrived or has failed. The result is true if the points are fully typed.
 */
export function offer(turn, typed) {
  const query = new URLSearchParams(typed ?? {});
  const url = typed && turn ? `/api/games/${view.game}/turns/${turn}/picks?${query}` : null;
  const hasFailed = shown.request === wanted && !shown.answer;
  if (url !== wanted.url || hasFailed) {
    wanted = { url, typed };
    wanted.ready = load(wanted);
  }
  return wanted.ready;
}

async function load(request) {
  const { url, typed } = request;
  if (!url) return show(request, { moves: [] });
  if (typed.word === "-" || (typed.claimed === "0" && !typed.word)) {
    return show(request, { moves: [EMPTY_SLIP] });
  }
  list.ariaBusy = "true";
  // Wait for earlier slips to be saved, since moves that are already on a slip are listed first.
  await slipsHaveArrived();
  await new Promise((resolve) => {
    async function askForList() {
      const answer = request === wanted ? await ask(url) : null;
      if (request !== wanted) return STOP;
      show(request, answer);
      if (!answer?.is_searching) return STOP;
      setTimeout(resolve, SEARCH_PATIENCE_MILLISECONDS);
    }
    poll(askForList, RETRY_MILLISECONDS, { whileHidden: true }).then(resolve);
  });
  return request === wanted && Boolean(shown.answer?.is_whole_claim);
}

function show(request, answer) {
  const { typed } = request;
  const keepsItsLine = request === shown.request && shown.moves.length > 0;
  shown = { request, answer, moves: answer?.moves ?? [] };
  list.replaceChildren(...shown.moves.map((move, line) => row(move, typed.square ? "" : line + 1)));
  list.ariaBusy = "false";
  list.dataset.isSearching = answer?.is_searching || "";
  hint.textContent = hintFor(typed, answer);
  if (answer?.who || !request.url) showWho(answer?.who);
  if (!keepsItsLine) highlightedLine = mayBeWholeWord(typed) ? NO_LINE : 0;
  highlight();
}

/**
 * Whether the juror may have typed the whole word of a slip on which the player wrote no square.
 * Such a slip scores zero, so Enter must not pick a move from the list, which would add a square.
 */
function mayBeWholeWord(typed) {
  if (!typed?.word || typed.square) return false;
  const letters = typed.word.toUpperCase();
  return (
    letters.length >= WHOLE_WORD_LETTERS ||
    shown.moves.some((move) => move.word.toUpperCase() === letters)
  );
}

function hintFor(typed, answer) {
  if (answer?.is_searching) return say("searching");
  if (!answer?.who || typed.square || !(typed.claimed || typed.word)) return "";
  if (!shown.moves.length) return say("noMove");
  if (mayBeWholeWord(typed)) return say("pickOrSquare");
  return shown.moves.length === MOST_LINES ? say("moreMoves") : "";
}

function showWho(player) {
  who.textContent = player?.is_unexpected ? say("newPlayer") : (player?.name ?? "");
  who.classList.toggle("unexpected", Boolean(player?.is_unexpected));
}

export function moveHighlight(lines) {
  highlightedLine = Math.max(0, Math.min(shown.moves.length - 1, highlightedLine + lines));
  highlight();
}

function highlight() {
  for (const item of list.children)
    item.classList.toggle("lit", item === list.children[highlightedLine]);
  drawBoard();
}

/** Sets the move that the board shows while no line is highlighted. Null shows none. */
export function setDefaultMove(move) {
  defaultMove = move;
  drawBoard();
}

/** Shows the board on which this turn was played, or the current board if no turn is given. */
export async function showBoard(turn) {
  if (!view.game) return;
  const key = JSON.stringify([view.game, turn, view.turns.map((each) => each.word_laid)]);
  if (key === drawnBoard.key) return;
  drawnBoard.key = key;
  const answer = await ask(`/api/games/${view.game}/turns/${turn || 0}/board`);
  if (drawnBoard.key !== key) return;
  drawnBoard = answer?.html ? { key, html: answer.html } : { key: null, html: "" };
  drawBoard();
}

function drawBoard() {
  board.innerHTML = drawnBoard.html;
  const move = shown.moves[highlightedLine] ?? defaultMove;
  for (const [row, column, letter] of move?.letters ?? []) {
    const cell = board.querySelector("table")?.rows[row + 1]?.cells[column + 1];
    if (!cell) continue;
    const isBlank = letter !== letter.toUpperCase();
    cell.className = `tile ${roleOf(letter, cell.textContent)}${isBlank ? " blank" : ""}`;
    cell.textContent = letter;
  }
}

function roleOf(letter, lyingThere) {
  if (!lyingThere) return "new";
  return lyingThere.toUpperCase() === letter.toUpperCase() ? "used" : "clash";
}

/**
 * Builds a move's item in the list. `key` is the digit that picks the move. It is "" if the juror
 * has typed the square too, since there is then nothing to choose.
 */
function row(move, key) {
  const part = (name, text) => element("span", { className: name, textContent: text });
  const fault = ["doubtful", "zero"].includes(move.outcome) ? say(move.outcome) : "";
  const seen = move.seen ? say("seen", { count: move.seen }) : "";
  const notes = key ? [fault, seen] : [move.remark];
  const arrow = move.direction === "H" ? "→" : "↓";
  const button = element("button", { type: "button", tabIndex: -1 });
  button.append(
    part("key", key),
    part("word", move.word || say("emptySlip")),
    part("square", move.square),
    part("direction", move.direction && `${move.direction} ${arrow}`),
    part("points", move.points),
    part("note", notes.filter(Boolean).join(", ")),
  );
  const item = element("li", { className: move.outcome });
  item.append(button);
  return item;
}

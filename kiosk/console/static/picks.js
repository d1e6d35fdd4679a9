// The list of moves that fit what the juror has typed, and the board that shows the one on top.

import { ask } from "./hall.js";
import { say, view } from "./view.js";

const RETRY_MILLISECONDS = 500;
const LINES = 9;
const EMPTY_SLIP = {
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
let wanted = null;
let shown = { url: null, moves: [] };
let lit = 0;
let drawn = { key: null, html: "" };
let pinned = null;

export const moveText = (move) =>
  move.word ? `${move.word} ${move.square} ${move.direction}`.toUpperCase() : say("emptySlip");

/** The move on this line, but only from a list that the juror has seen for what is typed now. */
export const moveAt = (line = lit) => (shown.url === wanted ? shown.moves[line] : undefined);

/** `typed` has the boxes of the form, or is null for no list. True if the points are complete. */
export async function offer(turn, typed) {
  const url =
    typed && turn
      ? `/api/games/${view.game}/turns/${turn}/picks?${new URLSearchParams(typed)}`
      : null;
  if (url === wanted && !shown.isSearching && shown.url === url) return;
  wanted = url;
  list.ariaBusy = String(Boolean(url));
  const isEmptySlip = typed && (typed.word === "-" || (typed.claimed === "0" && !typed.word));
  const answer = !url || isEmptySlip ? { moves: url ? [EMPTY_SLIP] : [] } : await ask(url);
  if (url !== wanted) return;
  if (url !== shown.url) lit = 0;
  shown = { url, moves: answer?.moves ?? [], isSearching: Boolean(answer?.is_searching) };
  list.replaceChildren(...shown.moves.map((move, line) => row(move, typed.square ? "" : line + 1)));
  list.ariaBusy = "false";
  list.dataset.isSearching = shown.isSearching || "";
  hint.textContent = hintFor(typed, answer);
  if (answer?.who || !url) showWho(answer?.who);
  light(lit);
  if (shown.isSearching) setTimeout(() => url === wanted && offer(turn, typed), RETRY_MILLISECONDS);
  return answer?.is_whole_claim;
}

function hintFor(typed, answer) {
  if (shown.isSearching) return say("searching");
  if (!answer?.who || typed.square || !(typed.claimed || typed.word)) return "";
  if (!shown.moves.length) return say("noMove");
  return shown.moves.length === LINES ? say("moreMoves") : "";
}

function showWho(player) {
  who.textContent = player?.is_unexpected ? say("newPlayer") : (player?.name ?? "");
  who.classList.toggle("unexpected", Boolean(player?.is_unexpected));
}

function light(line) {
  lit = Math.max(0, Math.min(shown.moves.length - 1, line));
  for (const item of list.children) item.classList.toggle("lit", item === list.children[lit]);
  paint();
}

export const step = (lines) => light(lit + lines);

/** Keeps a move on the board while there is no list, as for a pile. */
export function pin(move) {
  pinned = move;
  paint();
}

/** The board on which this turn was played; without a turn, the board as it is. */
export async function showBoard(turn) {
  if (!view.game) return;
  const key = JSON.stringify([view.game, turn, view.turns.map((each) => each.word_laid)]);
  if (key === drawn.key) return;
  drawn.key = key;
  const answer = await ask(`/api/games/${view.game}/turns/${turn || 0}/board`);
  if (drawn.key !== key) return;
  drawn = answer?.html ? { key, html: answer.html } : { key: null, html: "" };
  paint();
}

function paint() {
  board.innerHTML = drawn.html;
  for (const [row, column, letter] of (shown.moves[lit] ?? pinned)?.letters ?? []) {
    const cell = board.querySelector("table")?.rows[row + 1]?.cells[column + 1];
    if (!cell) continue;
    const lying = cell.textContent.toUpperCase();
    const kind = !lying ? "new" : lying === letter.toUpperCase() ? "used" : "clash";
    cell.className = `tile ${kind}${letter === letter.toUpperCase() ? "" : " blank"}`;
    cell.textContent = letter;
  }
}

function row(move, key) {
  const part = (name, text) =>
    Object.assign(document.createElement("span"), { className: name, textContent: text });
  const fault = ["doubtful", "zero"].includes(move.outcome) ? say(move.outcome) : "";
  const note = key ? [fault, move.seen ? say("seen", { count: move.seen }) : ""] : [move.remark];
  const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
  button.append(
    part("key", key),
    part("word", move.word || say("emptySlip")),
    part("square", move.square),
    part("direction", move.direction && `${move.direction} ${move.direction === "H" ? "→" : "↓"}`),
    part("points", move.points),
    part("note", note.filter(Boolean).join(", ")),
  );
  const item = Object.assign(document.createElement("li"), { className: move.outcome });
  item.append(button);
  return item;
}

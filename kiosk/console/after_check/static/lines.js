// Moves through the lines of a score sheet, and edits one in the same way as a slip at the desk.

import { areBlank, boxes, focusOn, form, typedValues } from "/static/boxes.js";
import { choose } from "/static/dialogs.js";
import { element } from "/static/elements.js";
import { offer, showBoard, setDefaultMove } from "/static/picks.js";
import { say } from "/static/view.js";
import { changeDraft, draft, sheet } from "./sheet.js";

const { claimed, late, asks, reason } = form.elements;
const lineBoxes = boxes.slice(1);
const panel = document.querySelector("#line");
const why = document.querySelector("#why");
const picture = document.querySelector("#slip-picture");

// The index of the selected line. It is null while the user is in the boxes above the lines, which
// hold the player's number and the total.
let at = null;

export const currentLine = () => (at === null ? null : sheet.lines[at]);
export const isLineBlank = () => areBlank(lineBoxes);
export const linesBelow = () => sheet.lines.slice(at === null ? 0 : at + 1);

/**
 * Returns the index of the nearest line above (-1) or below (1) the selected one, or null if there
 * is none. Lines of turns that do not count are skipped.
 */
export function lineFromHere(step) {
  const start = at ?? (step > 0 ? -1 : sheet.lines.length);
  for (let index = start + step; sheet.lines[index]; index += step) {
    if (sheet.lines[index].counts) return index;
  }
  return null;
}

/** Selects the line with this index, or no line for null. */
export function goToLine(index) {
  at = index;
  for (const box of [...lineBoxes, reason]) box.value = "";
  late.checked = asks.checked = false;
  why.hidden = true;
  panel.inert = index === null;
  const line = currentLine();
  const rows = [...document.querySelectorAll("#sheet tbody tr")];
  for (const row of rows) row.ariaCurrent = row === rows[index] ? "true" : null;
  rows[index]?.scrollIntoView({ block: "nearest" });
  showPicture(rows[index]?.querySelector("img"));
  showRack(line);
  showBoard(line?.slip.turn);
  setDefaultMove(line);
  if (line) focusOn(claimed);
  update();
}

function showPicture(small) {
  picture.hidden = !small;
  if (small) picture.src = small.src;
}

function showRack(line) {
  const number = line?.slip.turn_number ?? "";
  document.querySelector("#turn").textContent = say("turn", { number });
  const tile = (textContent) => element("span", { textContent });
  document.querySelector("#rack").replaceChildren(...[...(line?.rack ?? "")].map(tile));
}

/** Lists the moves that match what is typed. Resolves to true if the points are fully typed. */
export function update() {
  const isStarted = at !== null && !isLineBlank();
  return offer(currentLine()?.slip.turn, isStarted ? typedValues() : null);
}

/** Returns the selected line's current move and points, as the two arguments for `putLine`. */
export function lineAsItIs() {
  const { word, square, direction, is_points_only, claimed: points } = currentLine().slip;
  return [{ word, square, direction, on_paper: is_points_only }, String(points ?? "")];
}

/**
 * Adds a corrected line to the sheet's unsaved changes. Resolves to null on success, and otherwise
 * to an error's text.
 */
export async function putLine({ word, square, direction, on_paper = false }, points) {
  const { slip } = currentLine();
  const written = { word, square, direction, on_paper, claimed: points, late: late.checked };
  const before = draft;
  const lines = { ...draft.lines, [slip.turn]: { ...written, asks: asks.checked || slip.asks } };
  let problem = await changeDraft({ lines });
  while (!problem && currentLine().waiting.length) {
    const [{ word: unlisted, hint }] = currentLine().waiting;
    const accepted = await askRuling(unlisted, hint);
    if (accepted === null)
      return (await changeDraft(before)) ?? say("unlisted", { word: unlisted });
    problem = await changeDraft({ rulings: { ...draft.rulings, [unlisted]: accepted } });
  }
  return problem;
}

function askRuling(word, hint) {
  const question = `${say("unlisted", { word })} ${hint ? say("hint", { hint }) : ""}`;
  return choose(question, [
    [say("typeAgain"), null],
    [say("accept"), true],
    [say("refuse"), false],
  ]);
}

export const needsReason = (line) => line.was !== null && !line.reason;

export function askReason(index = at) {
  goToLine(index);
  why.hidden = false;
  reason.focus();
}

export function putReason() {
  const { turn } = currentLine().slip;
  const line = { ...draft.lines[turn], reason: reason.value.trim() };
  return changeDraft({ lines: { ...draft.lines, [turn]: line } });
}

/** Highlights the selected line again after the sheet was redrawn. What is typed stays. */
export function markLine() {
  const row = document.querySelectorAll("#sheet tbody tr")[at];
  if (row) row.ariaCurrent = "true";
}

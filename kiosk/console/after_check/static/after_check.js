// The page for checking score sheets: open one, compare its total, correct its lines, and go on.

import { beep } from "/static/beep.js";
import { focusOn, form } from "/static/boxes.js";
import { asDigits, readSheetCode, readSlipCode, splitCode } from "/static/codes.js";
import { agrees, isAsking } from "/static/dialogs.js";
import { ask, tell } from "/static/hall.js";
import { bindKeys } from "/static/keys.js";
import { EMPTY_SLIP, onPick, scoresNoKnownMove } from "/static/picks.js";
import { poll } from "/static/polling.js";
import { dropWaitingActions, inOrder } from "/static/type_ahead.js";
import { say, useFinishedGame } from "/static/view.js";
import * as lines from "./lines.js";
import {
  changeDraft,
  draw,
  game,
  hasChanges,
  isLacking,
  openSheet,
  saveSheet,
  sheet,
  showList,
  undoChanges,
} from "./sheet.js";

const SCAN_POLL_MILLISECONDS = 400;

const { player, total, claimed, word, square, direction, late, reason, is_member } = form.elements;
const author = document.querySelector("#author");
const verdict = document.querySelector("#verdict");
const writtenTotal = () => asDigits(total.value.trim());
const totals = () => ({ written: writtenTotal(), total: sheet.total });
const totalAgrees = () => writtenTotal() !== "" && Number(writtenTotal()) === sheet.total;

const advise = (text, outcome = "") => tell(verdict, { text, outcome });

/** Shows a problem, and drops the queued keystrokes, which assumed that the sheet was fine. */
function stop(text, outcome = "refused") {
  dropWaitingActions();
  advise(text, outcome);
  beep();
}

function focusAndSelect(box) {
  if (box === player) focusOn(player);
  else box.focus();
  box.select();
}

/**
 * Opens a player's score sheet. `news` is a message about the previous sheet. With `keepsTotal`,
 * the total's box is not emptied, since the user may have typed this sheet's total already. With
 * `keepsFocus`, the focus does not move to that box.
 */
async function open(number, { news = "", keepsTotal = false, keepsFocus = false } = {}) {
  if (!keepsTotal) total.value = "";
  if (!keepsFocus) total.focus();
  const problem = await openSheet(number);
  player.value = sheet?.player ?? "";
  lines.goToLine(null);
  if (problem) {
    draw();
    focusAndSelect(player);
    return stop(problem);
  }
  advise(`${news} ${say("typeTotal")}`, news && "valid");
}

async function openNext(after, { news = "", keepsFocus = false } = {}) {
  const unchecked = await showList();
  const next = unchecked.find((number) => number > after) ?? unchecked[0];
  if (next) return open(next, { news, keepsTotal: true, keepsFocus });
  if (!keepsFocus) dropWaitingActions();
  player.value = total.value = "";
  draw();
  lines.goToLine(null);
  if (!keepsFocus) focusOn(player);
  advise(`${news} ${say(news ? "allChecked" : "whichSheet")}`, news && "valid");
}

function openTyped() {
  const number = player.value.trim();
  if (/^\d{1,4}$/.test(number)) return open(Number(number));
  player.select();
  stop(say("whichSheet"));
}

/** Opens the sheet for a scanned code, which may be of the sheet or of any slip of its player. */
function takeCode(code) {
  const number = readSheetCode(code) ?? readSlipCode(code)?.player;
  if (!number) return stop(say("noSheet"));
  return openScanned(number);
}

const openScanned = (number) => (lines.isLineBlank() ? open(number) : stop(say("finishLine")));

/** Handles Enter in the total's box: compares the `typed` total with the kiosk's. */
function compareTotal(typed) {
  if (!sheet) return stop(say("whichSheet"));
  const isFilledIn = typed === "" && hasChanges();
  if (isFilledIn || (typed !== "" && Number(typed) === sheet.total)) return save(typed);
  total.value = typed;
  if (!/^\d{0,4}$/.test(typed)) {
    total.select();
    return stop(say("typeTotal"));
  }
  lines.goToLine(null);
  lines.goToLine(lines.lineFromHere(1));
  if (typed) stop(say("differs", totals()), "doubtful");
}

async function save(typed, totalStands = false) {
  const unexplained = sheet.lines.findIndex(lines.needsReason);
  const number = sheet.player;
  const fields = { total: typed, total_stands: totalStands, author: author.value };
  const problem = await saveSheet(fields);
  if (!problem) return openNext(number, { news: say("saved", { player: number }) });
  total.value = typed;
  if (!author.value.trim()) author.focus();
  else if (unexplained >= 0) lines.askReason(unexplained);
  stop(problem);
}

/**
 * Saves the sheet as checked, even if the player's total differs from the kiosk's. With F8 the
 * kiosk's total counts. With F9 (`totalStands`) the player's total counts, which is possible only
 * if the kiosk lacks the points of some turns.
 */
function saveAsItIs(totalStands) {
  if (!sheet || (totalStands && !sheet.lines.some(isLacking))) return;
  if (!lines.isLineBlank()) return stop(say("finishLine"));
  const typed = writtenTotal();
  lines.goToLine(null);
  total.focus();
  if (totalStands && !typed) return stop(say("totalFirst"));
  total.value = "";
  return save(typed, totalStands);
}

function backToTotal() {
  lines.goToLine(null);
  focusAndSelect(total);
  if (totalAgrees() || (!writtenTotal() && hasChanges())) advise(say("agrees", sheet), "valid");
  else if (writtenTotal()) advise(say("stillDiffers", totals()), "doubtful");
  else advise(say("typeTotal"));
}

/** Moves to another line, on Enter or an arrow key while nothing is typed. */
function step(by) {
  if (!lines.currentLine()) return;
  if (late.checked && by > 0) return enter(...lines.lineAsItIs());
  const next = lines.lineFromHere(by);
  if (next === null) backToTotal();
  else lines.goToLine(next);
}

async function enter(move, points = claimed.value.trim()) {
  if (lines.currentLine()) afterLine(await lines.putLine(move, points));
}

function afterLine(problem) {
  const line = lines.currentLine();
  lines.markLine();
  if (problem) return stop(problem);
  if (lines.needsReason(line)) {
    lines.askReason();
    return stop(say("why", { number: line.slip.turn_number }), "doubtful");
  }
  const isDone = totalAgrees() && !lines.linesBelow().some(isLacking);
  const next = lines.lineFromHere(1);
  if (isDone || next === null) return backToTotal();
  lines.goToLine(next);
  const { turn_number: number, remark, state } = line.slip;
  advise(`${say("turn", { number })}: ${remark}`, state);
}

function enterAsTyped() {
  const typed = word.value.trim();
  if (!typed) return focusOn(word);
  const move = { word: typed, square: square.value, direction: direction.value };
  return enter(typed === "-" ? EMPTY_SLIP : move);
}

async function enterPointsOnly() {
  const points = claimed.value.trim();
  if (!points || word.value.trim()) return stop(say("pointsOnly"));
  await lines.update();
  if (scoresNoKnownMove()) {
    beep();
    if (!(await agrees(say("noSuchPoints", { points })))) return dropWaitingActions();
  }
  return enter({ ...EMPTY_SLIP, on_paper: true });
}

/**
 * Handles Escape. If something is typed in the selected line, that is cleared. If not, the focus
 * moves to the total's box. If no line is selected, it moves to the box for the player's number.
 */
function cancel() {
  if (!lines.currentLine()) focusAndSelect(player);
  else if (lines.isLineBlank()) backToTotal();
  else lines.goToLine(sheet.lines.indexOf(lines.currentLine()));
}

function focusForDigits() {
  if (lines.currentLine()) focusOn(claimed);
  else focusAndSelect(sheet ? total : player);
}

function onKeyInTotal(event) {
  if (["ArrowDown", "ArrowUp"].includes(event.key) && sheet) {
    event.preventDefault();
    const by = event.key === "ArrowDown" ? 1 : -1;
    return inOrder(() => lines.goToLine(lines.lineFromHere(by)));
  }
  if (event.key !== "Enter") return;
  event.preventDefault();
  // The box is emptied at once, as the next sheet's total may be typed before this one is saved.
  const typed = writtenTotal();
  total.value = "";
  const code = readSheetCode(typed.slice(-6)) ? typed.slice(-6) : splitCode(typed)[1];
  inOrder(() => (code ? takeCode(code) : compareTotal(typed)));
}

function sign() {
  if (!author.value.trim()) return;
  localStorage.setItem("author", author.value);
  sessionStorage.setItem("has signed", "yes");
  if (sheet) return backToTotal();
  focusAndSelect(player);
  advise(say("whichSheet"));
}

function onEnter(box, action) {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    inOrder(action);
  });
}

function onClick(selector, action) {
  document.querySelector(selector).addEventListener("click", ({ target }) => {
    inOrder(() => action(target));
  });
}

/** Opens each sheet that is scanned at the kiosk itself, unless the user is typing. */
function followKioskScanners() {
  let seen = null;
  poll(async () => {
    const scan = await ask("/after-check/api/scan");
    if (!scan) return;
    const isNew = seen !== null && scan.count > seen;
    seen = scan.count;
    if (!isNew || isAsking()) return;
    inOrder(() => openScanned(scan.player));
  }, SCAN_POLL_MILLISECONDS);
}

useFinishedGame(game);
bindKeys({
  takeCode,
  startSlip: openTyped,
  enter,
  enterAsTyped,
  enterPointsOnly,
  cancel,
  update: lines.update,
  step,
  focusForDigits,
});
total.addEventListener("keydown", onKeyInTotal);
total.addEventListener("click", () => lines.isLineBlank() && lines.goToLine(null));
onEnter(author, sign);
onEnter(reason, async () => afterLine(await lines.putReason()));
form.addEventListener("submit", (event) => event.preventDefault());
is_member.addEventListener("change", () => {
  inOrder(() => changeDraft({ is_member: is_member.checked }));
});
document.addEventListener("keydown", (event) => {
  if (!["F8", "F9"].includes(event.key) || isAsking() || event.repeat) return;
  event.preventDefault();
  inOrder(() => saveAsItIs(event.key === "F9"));
});
onClick("#tick", () => saveAsItIs(false));
onClick("#total-only", () => saveAsItIs(true));
onClick("#points-only", enterPointsOnly);
onClick("#undo", async () => {
  const problem = await undoChanges();
  if (problem) stop(problem);
  else backToTotal();
});
onClick("#sheets", (target) => {
  const button = target.closest("[data-player]");
  return button && open(Number(button.dataset.player));
});
onClick("#sheet", (target) => {
  const index = Number(target.closest("[data-line]")?.dataset.line);
  if (sheet?.lines[index]?.counts) lines.goToLine(index);
});
onPick((move) => inOrder(() => enter(move)));

author.value = localStorage.getItem("author") ?? "";
const needsName = !(sessionStorage.getItem("has signed") && author.value);
if (needsName) focusAndSelect(author);
inOrder(async () => {
  const asked = Number(new URLSearchParams(location.search).get("player"));
  if (asked) await showList().then(() => open(asked, { keepsFocus: needsName }));
  else await openNext(0, { keepsFocus: needsName });
  if (needsName) advise(say("giveName"));
});
followKioskScanners();

// Shows a screenful of slips to confirm. None is added or moved until all are done, so Enter or a
// tap can only confirm what the juror has seen.

import { listen } from "/static/actions.js";
import { isAsking } from "/static/dialogs.js";
import { ask, post } from "/static/hall.js";
import { drawPanels } from "/static/panels.js";
import { poll } from "/static/polling.js";
import { listenForRulings, noteWaitingWords } from "/static/rulings.js";
import { closeEditor, edit, openEditor } from "./editor.js";
import { addReply } from "./replies.js";
import { layOut } from "./stacks.js";

// After the focus moves, Enter is ignored for this long: it may be meant for the previous element.
const IGNORE_ENTER_MILLISECONDS = 350;

const area = document.querySelector("#stacks");
const confirmAll = document.querySelector("#confirm-all");
const scan = document.querySelector("#scan");
const replies = document.querySelector("#replies");
let ignoreEnterUntil = 0;
let isSending = false;
let requests = 0;
let laidOutFor = "";
let seen = null;

const strips = (kind = "") => [...area.querySelectorAll(`.strip:not(.done)${kind}`)];
const room = () => `${area.clientWidth} wide, from ${area.offsetTop}`;

async function refresh() {
  const request = ++requests;
  const shown = new URLSearchParams(strips().map((strip) => ["shown", strip.dataset.id]));
  const fresh = await ask(`/camera/api/queue?${shown}`);
  if (!fresh?.stacks || request !== requests) return;
  showStatus(fresh);
  const texts = new Map(fresh.stacks.flatMap((it) => it.strips).map((it) => [it.id, it.text]));
  for (const strip of strips()) if (!texts.has(strip.dataset.id)) markDone(strip);
  const wasReadAgain = strips().some(({ dataset }) => texts.get(dataset.id) !== dataset.text);
  const isOutdated = wasReadAgain || laidOutFor !== room();
  if (!strips().length || (isOutdated && !openEditor())) show(fresh.stacks);
  if (!isSending && !document.activeElement.matches("a, input, button:enabled:not([hidden])")) {
    moveOn();
  }
}

function showStatus(fresh) {
  for (const part of ["turn", "count", "pile"]) {
    const element = document.getElementById(part);
    if (element.textContent !== fresh[part]) element.textContent = fresh[part];
  }
  document.querySelector("#no-game").hidden = fresh.is_playing;
  document.querySelector("#compare").hidden = !fresh.stacks.length;
  seen = { game: fresh.game, step: fresh.step };
  drawPanels(fresh.panels);
  noteWaitingWords();
  area.classList.toggle("overtaken", !fresh.stacks.some((stack) => stack.is_highest));
  scan.hidden = !fresh.has_scanner;
  scan.disabled = fresh.is_scanning;
  confirmAll.hidden = !fresh.stacks.length;
}

function show(stacks) {
  const takenOut = new Set(strips(".out").map((strip) => strip.dataset.id));
  if (stacks.length) layOut(area, stacks);
  else area.replaceChildren();
  laidOutFor = room();
  for (const strip of strips()) if (takenOut.has(strip.dataset.id)) strip.classList.add("out");
  if (!isSending) moveOn();
}

function markDone(strip) {
  if (strip.contains(openEditor())) closeEditor();
  strip.classList.remove("out");
  strip.classList.add("done");
  strip.querySelector("button").disabled = true;
}

/** Opens the next slip that needs individual attention, or else focuses "confirm all". */
function moveOn() {
  if (!strips().length || isAsking()) return;
  ignoreEnterUntil = performance.now() + IGNORE_ENTER_MILLISECONDS;
  const [next] = strips(".out");
  if (next) edit(next);
  else confirmAll.focus();
}

/** Sends the decision on these strips. `textOf` returns a strip's text, or null to discard it. */
async function decide(chosen, textOf) {
  if (isSending || performance.now() < ignoreEnterUntil) return;
  isSending = true;
  area.ariaBusy = "true";
  const slips = chosen.map((strip) => ({ id: strip.dataset.id, text: textOf(strip) }));
  const answer = await post("/camera/api/decide", { slips });
  let refusal = null;
  for (const [index, reply] of (answer?.replies ?? []).entries()) {
    if (reply.answer === "done") markDone(chosen[index]);
    else refusal ??= { strip: chosen[index], text: reply.text };
    if (reply.text && (chosen.length === 1 || reply.answer !== "done")) addReply(replies, reply);
  }
  await refresh();
  isSending = false;
  area.ariaBusy = "false";
  if (!strips().includes(refusal?.strip)) return moveOn();
  if (!refusal.strip.contains(openEditor())) edit(refusal.strip);
  openEditor().querySelector(".reply").textContent = refusal.text;
}

/**
 * Confirms the slips on screen. It skips those that must be confirmed one by one (class "out"), and
 * those whose picture has been shown too briefly to be checked (no class "seen" yet).
 */
function confirmScreen() {
  decide(strips(".seen:not(.out)"), (strip) => strip.dataset.text);
}

function putBack(strip) {
  closeEditor();
  if (!strip.matches(".look")) strip.classList.remove("out");
  confirmAll.focus();
}

function commandDone(reply) {
  if (reply?.text) addReply(replies, reply);
  refresh();
}

listen({ seen: () => seen, done: commandDone });
listenForRulings({ seen: () => seen, done: commandDone });
confirmAll.addEventListener("click", () => {
  // If the form for correcting a slip is open, only close that form. It may cover strips that the
  // juror has not seen.
  if (openEditor()) closeEditor();
  else confirmScreen();
});
scan.addEventListener("click", async () => {
  scan.disabled = true;
  const reply = await post("/camera/api/scan", {});
  if (reply?.text) addReply(replies, reply);
});
area.addEventListener("submit", (event) => {
  event.preventDefault();
  decide([event.target.closest(".strip")], () => event.target.querySelector("input").value);
});
area.addEventListener("click", ({ target }) => {
  const strip = target.closest(".strip:not(.done)");
  if (!strip) return;
  if (target.matches(".leave-out")) decide([strip], () => null);
  else if (target.matches(".editor [data-text]")) decide([strip], () => target.dataset.text);
  else if (target.matches(".put-back")) putBack(strip);
  else if (!target.closest(".editor")) edit(strip, target.closest(".cell"));
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  const strip = event.target.closest(".strip");
  if (event.key === "Escape" && strip) putBack(strip);
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || !(strip || event.target === confirmAll)) return;
  event.preventDefault();
  const stops = [confirmAll, ...strips().map((each) => each.querySelector("button"))];
  const next = stops.at((strips().indexOf(strip) + 1 + step) % stops.length);
  closeEditor();
  next.focus();
});

poll(refresh, 500);

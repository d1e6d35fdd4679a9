// The screenful of slips. It gets no new rows until it is empty, so that Enter can only confirm
// what the juror has seen.

import { ask, post } from "/static/hall.js";
import { poll } from "/static/polling.js";
import { addReply } from "./replies.js";

// After the focus has moved, Enter is ignored for this long: it may be meant for the previous row.
const IGNORE_ENTER_MILLISECONDS = 350;

const list = document.querySelector("#rows");
const confirmAll = document.querySelector("#confirm-all");
const whole = document.querySelector("#whole");
const htmlOf = new WeakMap();
let ignoreEnterUntil = 0;
let isSending = false;
let requests = 0;

const rows = (kind = "") => [...list.querySelectorAll(`.slip${kind}`)];
const inputOf = (row) => row.querySelector("input");
const isEdited = (row) => inputOf(row).value !== inputOf(row).defaultValue;

async function refresh() {
  const request = ++requests;
  const shown = new URLSearchParams(rows().map((row) => ["shown", row.dataset.id]));
  const fresh = await ask(`/camera/api/queue?${shown}`);
  if (!fresh?.rows || request !== requests) return;
  const before = new Map(rows().map((row) => [row.dataset.id, row]));
  for (const { id, html } of fresh.rows) {
    show(html, before.get(id));
    before.delete(id);
  }
  for (const row of before.values()) row.remove();
  document.querySelector("#count").textContent = fresh.count;
  document.querySelector("#no-game").hidden = fresh.is_playing;
  confirmAll.hidden = !rows(".sure").length;
  if (!rows().length) whole.replaceChildren();
  if (!isSending && !document.activeElement.matches("a, input, button:not([hidden])")) moveOn();
}

function show(html, old) {
  if (old && (htmlOf.get(old) === html || isEdited(old))) return;
  const holder = document.createElement("div");
  holder.innerHTML = html;
  const row = holder.firstElementChild;
  htmlOf.set(row, html);
  const hadFocus = old?.contains(document.activeElement);
  if (old) old.replaceWith(row);
  else list.append(row);
  if (hadFocus) focusOn(row);
  if (!old || inputOf(old).value !== inputOf(row).value) ignoreEnterBriefly();
}

function ignoreEnterBriefly() {
  ignoreEnterUntil = performance.now() + IGNORE_ENTER_MILLISECONDS;
}

function focusOn(row) {
  inputOf(row).focus();
  inputOf(row).select();
}

/** Focuses the next slip that needs a look, or else the button for all the sure ones. */
function moveOn() {
  const [next] = rows(".look");
  if (!rows().length) return;
  ignoreEnterBriefly();
  if (next) return focusOn(next);
  showWhole(rows()[0]);
  confirmAll.focus();
}

function showWhole(row) {
  whole.replaceChildren(row.querySelector("template").content.cloneNode(true));
}

/** `textOf` gives what a row's slip says, or null to leave it out. */
async function decide(chosen, textOf) {
  if (isSending || performance.now() < ignoreEnterUntil) return;
  isSending = true;
  let refused = null;
  for (const [row, text] of chosen.map((row) => [row, textOf(row)])) {
    const reply = await post("/camera/api/decide", { id: row.dataset.id, text });
    if (reply?.answer === "done") {
      row.remove();
      if (reply.text) addReply(document.querySelector("#replies"), reply);
    } else {
      row.querySelector(".reply").textContent = reply?.text ?? "";
      refused ??= row;
    }
  }
  await refresh();
  isSending = false;
  if (refused?.isConnected) inputOf(refused).focus();
  else moveOn();
}

const typed = (row) => inputOf(row).value;

confirmAll.addEventListener("click", () => decide(rows(".sure"), typed));
list.addEventListener("submit", (event) => {
  event.preventDefault();
  decide([event.target], typed);
});
list.addEventListener("click", ({ target }) => {
  const row = target.closest(".slip");
  if (target.matches(".leave-out")) decide([row], () => null);
  else if (row && !target.matches("input, button")) focusOn(row);
});
list.addEventListener("focusin", ({ target }) => showWhole(target.closest(".slip")));
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  const row = event.target.closest(".slip");
  if (event.key === "Escape" && row) {
    row.reset();
    focusOn(row);
  }
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || !(row || event.target === confirmAll)) return;
  event.preventDefault();
  const next = rows()[rows().indexOf(row) + step];
  if (next) focusOn(next);
  else confirmAll.focus();
});

poll(refresh, 500);

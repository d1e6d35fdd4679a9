// Saves each attendance checkbox at once, and shows changes from the scanner or another tablet.

import { poll } from "/static/polling.js";

const POLL_MILLISECONDS = 2000;

const scan = document.querySelector("#scan");
const reply = document.querySelector("#reply");
const boxes = document.querySelectorAll(".ticks input");

// Requests are sent one at a time. An answer updates the checkboxes only if no other request is
// waiting, since it would otherwise undo a tick that is not saved yet.
let queue = Promise.resolve();
let waiting = 0;

function send(fields) {
  waiting += 1;
  queue = queue.then(() => exchange(fields)).finally(() => (waiting -= 1));
  return queue;
}

async function exchange(fields) {
  try {
    const options = fields ? { method: "POST", body: new URLSearchParams(fields) } : {};
    const response = await fetch("/club/api/present", { ...options, signal: AbortSignal.timeout(10000) });
    const answer = await response.json();
    if (fields) tell(answer.text, response.ok);
    if (response.ok && waiting === 1) show(answer);
  } catch {
    if (fields) tell(scan.dataset.offline, false);
  }
}

function tell(text, isGood) {
  reply.textContent = text;
  reply.className = isGood ? "reply valid" : "reply refused";
}

function show({ present, summary }) {
  for (const box of boxes) box.checked = present.includes(Number(box.value));
  const line = document.querySelector("#summary");
  if (line.textContent !== summary) line.textContent = summary;
}

if (scan) {
  scan.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ text: scan.elements.text.value });
    scan.reset();
  });
  for (const box of boxes) {
    box.addEventListener("change", () => send({ member: box.value, present: box.checked }));
  }
  poll(send, POLL_MILLISECONDS);
}

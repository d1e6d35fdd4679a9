// Slips on their way to the kiosk. They are kept in the browser until it has saved them, or the
// juror has dealt with its refusal, so neither lost Wi-Fi nor a reload costs an entry.

import { sign } from "./dialogs.js";
import { newId, post } from "./hall.js";
import { poll, STOP } from "./polling.js";
import { refresh, say, view } from "./view.js";

const RETRY_MILLISECONDS = 1000;

const unsent = document.querySelector("#unsent");
const returned = document.querySelector("#returned");
let page = null;
let isSending = false;
let isHeldUp = false;

const entries = () => JSON.parse(localStorage.getItem("slips") ?? "[]");

function change(id, entry) {
  const kept = entries().flatMap((each) => (each.id === id ? (entry ?? []) : each));
  localStorage.setItem("slips", JSON.stringify(id ? kept : [...kept, entry]));
  draw();
}

/** `handlers` has `answered(reply)` and `takeBack(slip)`, which is false if the form is in use. */
export function openOutbox(handlers) {
  page = handlers;
  draw();
  flush();
}

export function dispatch(slip, game, number) {
  change(null, { id: newId(), game, number, slip });
  flush();
}

async function flush() {
  if (isSending) return;
  isSending = true;
  await poll(sendNext, () => (isHeldUp ? RETRY_MILLISECONDS : 0), { whileHidden: true });
  refresh();
}

async function sendNext() {
  const entry = entries().find((each) => !each.refusal);
  if (!entry) {
    isSending = false;
    return STOP;
  }
  const { id, game, slip } = entry;
  const reply = await post("/api/commands", {
    id,
    game,
    step: "",
    command: { type: "slip", ...slip },
  });
  isHeldUp = !reply;
  if (reply) {
    change(id, reply.answer === "done" ? null : { ...entry, refusal: reply });
    page.answered(reply);
  } else {
    draw();
  }
}

function draw() {
  const waiting = entries().filter((each) => !each.refusal).length;
  unsent.textContent = isHeldUp && waiting ? say("unsent", { count: waiting }) : "";
  const refused = entries().filter((each) => each.refusal);
  const ids = refused.map((each) => each.id).join();
  if (returned.dataset.ids !== ids) returned.replaceChildren(...refused.map(refusedSlip));
  returned.dataset.ids = ids;
}

function refusedSlip(entry) {
  const { slip, number, refusal } = entry;
  const written =
    [slip.word, slip.square, slip.direction].join(" ").trim().toUpperCase() || say("emptySlip");
  const text = `${say("slip", { player: slip.player, number })}: ${written}. ${refusal.text}`;
  const row = Object.assign(document.createElement("p"), { className: "row" });
  for (const [label, act] of waysOut(entry)) {
    row.append(
      Object.assign(document.createElement("button"), {
        type: "button",
        textContent: label,
        onclick: act,
      }),
    );
  }
  const item = Object.assign(document.createElement("li"), {
    className: `reply ${refusal.answer}`,
  });
  item.append(text, row);
  return item;
}

function waysOut({ id, game, slip, refusal }) {
  const drop = () => {
    change(id, null);
    page.answered(null);
  };
  const takeBack = () => game === view?.game && page.takeBack(slip) && change(id, null);
  if (refusal.answer !== "second_slip")
    return [
      [say("typeAgain"), takeBack],
      [say("discard"), drop],
    ];
  const replace = async () => {
    const reply = await sign({ type: "slip", ...slip, replace: true }, { game, step: "" });
    if (reply?.answer === "done") change(id, null);
    page.answered(reply);
  };
  return [
    [say("keepEarlier"), drop],
    [say("replaceEarlier"), replace],
    [say("typeAgain"), takeBack],
  ];
}

// The outbox holds the slips that were entered but are not saved yet. The browser keeps each one
// until the kiosk has saved it, or until the juror has dealt with its refusal. Every page of the
// console sends the slips that are waiting.
//
// All tabs share the outbox, so two tabs may send the same slip. That is harmless: the kiosk
// recognises the slip's id, and saves it once.

import { newId, post } from "./hall.js";
import { poll, STOP } from "./polling.js";

// Each slip has its own localStorage key, so that no tab can overwrite another tab's slips.
const PREFIX = "slip ";
const RETRY_MILLISECONDS = 1000;

/** Emits "change" events, and "reply" events whose `detail` is the kiosk's reply to a slip. */
export const outbox = new EventTarget();
let isSending = false;
let lastTryFailed = false;
let whenQuiet = [];

/**
 * Returns the slips, oldest first. Each has `id`, `game`, the turn's `number`, `slip` and maybe
 * `refusal`.
 */
export function entries() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .filter(Boolean)
    .sort((one, other) => one.order - other.order);
}

export const unsent = () => entries().filter((entry) => !entry.refusal);
export const refused = () => entries().filter((entry) => entry.refusal);
export const isHeldUp = () => lastTryFailed && unsent().length > 0;
export const isInOutbox = (id) => localStorage.getItem(PREFIX + id) !== null;

export function addSlip(slip, game, number) {
  const entry = { id: newId(), order: (entries().at(-1)?.order ?? 0) + 1, game, number, slip };
  localStorage.setItem(PREFIX + entry.id, JSON.stringify(entry));
  changed();
  sendAll();
}

export function removeSlip(id) {
  localStorage.removeItem(PREFIX + id);
  changed();
}

/** Records the kiosk's refusal of a slip, unless another tab has dealt with the slip meanwhile. */
export function noteRefusal(entry, refusal) {
  if (!isInOutbox(entry.id)) return;
  localStorage.setItem(PREFIX + entry.id, JSON.stringify({ ...entry, refusal }));
  changed();
}

/** Resolves once the kiosk has answered every slip, or has failed to answer one. */
export async function slipsHaveArrived() {
  if (isSending && !lastTryFailed) await new Promise((resolve) => whenQuiet.push(resolve));
}

function changed() {
  outbox.dispatchEvent(new Event("change"));
}

function sendAll() {
  if (isSending) return;
  isSending = true;
  poll(sendUntilHeldUp, RETRY_MILLISECONDS, { whileHidden: true });
}

async function sendUntilHeldUp() {
  try {
    while (unsent().length) {
      if (!(await sendOne(unsent()[0]))) return;
    }
    isSending = lastTryFailed = false;
    return STOP;
  } finally {
    for (const resolve of whenQuiet) resolve();
    whenQuiet = [];
    changed();
  }
}

/** Sends one slip. Returns false if the kiosk did not answer. */
async function sendOne(entry) {
  const command = { type: "slip", ...entry.slip };
  const reply = await post("/api/commands", { id: entry.id, game: entry.game, step: "", command });
  lastTryFailed = !reply;
  if (!reply) return false;
  if (reply.answer === "done") removeSlip(entry.id);
  else noteRefusal(entry, reply);
  outbox.dispatchEvent(new CustomEvent("reply", { detail: reply }));
  return true;
}

addEventListener("storage", changed);
// Keep polling, to send any slips that an earlier page or a closed tab left behind.
poll(sendAll, 3 * RETRY_MILLISECONDS, { whileHidden: true });

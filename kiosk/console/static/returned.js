// The desk's list of slips that the kiosk has not saved, each with what the juror can do about it.

import { agrees, cancelSigning, preview, sign } from "./dialogs.js";
import { element } from "./elements.js";
import {
  addSlip,
  isHeldUp,
  isInOutbox,
  noteRefusal,
  outbox,
  refused,
  removeSlip,
  unsent,
} from "./outbox.js";
import { moveText } from "./picks.js";
import { poll } from "./polling.js";
import { say, view } from "./view.js";

const RECHECK_MILLISECONDS = 1000;

const unsentLine = document.querySelector("#unsent");
const list = document.querySelector("#returned");
let page = null;
let drawn = "";
let idBeingSigned = null;

/**
 * Sets up the list. `handlers.answered(reply)` gets the kiosk's reply to a slip.
 * `handlers.takeBack(slip)` puts a slip back in the form, and returns false if the form is in use.
 */
export function showReturnedSlips(handlers) {
  page = handlers;
  outbox.addEventListener("change", draw);
  outbox.addEventListener("reply", ({ detail }) => page.answered(detail));
  draw();
  poll(async () => {
    for (const entry of refused()) await recheck(entry);
  }, RECHECK_MILLISECONDS);
}

/**
 * Asks the kiosk whether the reason for refusing this slip still holds, and updates it. The
 * player's earlier slip may have been changed or removed since, or the game may have ended.
 */
async function recheck(entry) {
  const now = await preview({ type: "slip", ...entry.slip }, { game: entry.game, step: "" });
  if (!now) return;
  let refusal = now;
  if (now.is_finished) {
    refusal = { answer: "finished", text: say("gameFinished") };
  } else if (now.answer === "done") {
    // The kiosk would now accept the slip. If it was refused as a player's second slip, the first
    // one has been removed. Keep any other refusal: a preview saves nothing, so it cannot detect a
    // cause such as a full disk.
    if (entry.refusal.answer !== "second_slip") return;
    refusal = { answer: "no_earlier_slip", text: say("noEarlierSlip") };
  }
  if (refusal.text !== entry.refusal.text) noteRefusal(entry, refusal);
}

function draw() {
  unsentLine.textContent = isHeldUp() ? say("unsent", { count: unsent().length }) : "";
  // Close the signing dialog if another tab has already dealt with this slip.
  if (idBeingSigned && !isInOutbox(idBeingSigned)) cancelSigning();
  const entries = refused();
  if (JSON.stringify(entries) !== drawn) list.replaceChildren(...entries.map(listItem));
  drawn = JSON.stringify(entries);
}

function describe({ slip, number }) {
  const written = moveText({ ...slip, points: slip.claimed });
  return `${say("slip", { player: slip.player, number })}: ${written}.`;
}

function listItem(entry) {
  const row = element("p", { className: "row" });
  for (const [label, act] of choices(entry.refusal.answer)) {
    const button = element("button", { type: "button", textContent: say(label) });
    button.onclick = (event) => {
      // Ignore the second click of a double click, which would answer the next slip's question.
      if (event.detail <= 1 && isInOutbox(entry.id)) act(entry);
    };
    row.append(button);
  }
  const colour = entry.refusal.answer === "refused" ? "refused" : "doubtful";
  const item = element("li", { className: `reply ${colour}` });
  item.append(`${describe(entry)} ${entry.refusal.text}`, row);
  return item;
}

/** Returns the buttons for a refusal, as pairs of a label's text key and an action. */
function choices(answer) {
  const correcting = ["typeAgain", correct];
  const discarding = ["discard", discard];
  switch (answer) {
    case "second_slip":
      return [
        ["keepEarlier", drop],
        ["replaceEarlier", (entry) => enterSigned(entry, true)],
        correcting,
      ];
    case "finished":
      return [
        ["addAfterwards", (entry) => enterSigned(entry, false, say("cameTooLate"))],
        discarding,
      ];
    case "no_earlier_slip":
      return [["enterNow", sendAgain], discarding];
    default:
      return [correcting, discarding];
  }
}

function drop({ id }) {
  removeSlip(id);
  page.answered(null);
}

async function discard(entry) {
  if (await agrees(`${describe(entry)} ${say("reallyDiscard")}`)) drop(entry);
}

function sendAgain({ id, slip, game, number }) {
  addSlip(slip, game, number);
  removeSlip(id);
}

function correct({ id, game, slip }) {
  const isInPlay = game === view?.game && view.turns.some((turn) => turn.id === slip.turn);
  if (!isInPlay) location.assign(`/games/${game}/turns/${slip.turn}/players/${slip.player}/`);
  else if (page.takeBack(slip)) removeSlip(id);
}

async function enterSigned({ id, game, slip }, replace, reason = "") {
  idBeingSigned = id;
  const reply = await sign({ type: "slip", ...slip, replace }, { game, step: "" }, reason);
  idBeingSigned = null;
  if (reply?.answer === "done") removeSlip(id);
  page.answered(reply);
}

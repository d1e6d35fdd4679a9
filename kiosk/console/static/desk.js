// The jury's desk page: the form for entering a slip, surrounded by server-rendered panels.

import { listen } from "./actions.js";
import { sendAsking } from "./dialogs.js";
import { tell } from "./hall.js";
import { slipsHaveArrived } from "./outbox.js";
import { drawPanels } from "./panels.js";
import { listenForRulings, noteWaitingWords } from "./rulings.js";
import { takeScans } from "./scans.js";
import { focusSlip, followHall } from "./slip.js";
import { chosenTurn } from "./turn.js";
import { caughtUp } from "./type_ahead.js";
import { refresh, view, watch } from "./view.js";

const wall = document.querySelector("#wall");
const picture = wall.querySelector("img");
const best = document.querySelector("#best");
const leaderReply = document.querySelector("#leader-reply");
let shown = { step: null, picture: null, turn: null };

function show() {
  if (view.scene === "classic") return location.replace("/classic/");
  document.querySelector("#clock").textContent = view.clock;
  document.querySelector("#notice").textContent = view.notice;
  drawPanels(view.panels);
  noteWaitingWords();
  for (const form of document.querySelectorAll("[data-typed]")) {
    form.hidden = form.dataset.typed !== view.scene;
    if (form.hidden) form.reset();
  }
  if (view.step !== shown.step) {
    tell(leaderReply, null);
    document.querySelector("#leader details")?.removeAttribute("open");
  }
  if (wall.open && view.picture !== shown.picture && picture.complete) {
    shown.picture = view.picture;
    picture.src = `/wall.png?${view.picture}`;
  }
  followHall();
  takeScans();
  // Close the list of best moves when the turn changes, so it never reveals another turn's moves.
  if (chosenTurn() !== shown.turn) best.open = false;
  best.hidden = !chosenTurn();
  document.querySelector("[data-look-up]").hidden = !view.game;
  shown = { ...shown, step: view.step, turn: chosenTurn() };
}

async function done(reply, replyBox) {
  // Do not focus the form on a tablet, where that would bring up the on-screen keyboard.
  const isTablet = matchMedia("(pointer: coarse)").matches;
  if (!isTablet && !document.activeElement.matches("input")) focusSlip();
  await refresh();
  tell(replyBox ?? leaderReply, reply);
}

/**
 * Waits until all typed slips are sent, so a command like "highest slip is in" cannot overtake
 * them.
 */
async function afterTheSlips(command) {
  await caughtUp();
  await slipsHaveArrived();
  return command;
}

listen({ seen: () => view, complete: afterTheSlips, bestTurn: chosenTurn, done });
listenForRulings({ seen: () => view, done });

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.typed) return;
  event.preventDefault();
  const seen = view;
  const command = await afterTheSlips({ type: "typed", text: form.elements.text.value });
  const reply = await sendAsking(command, seen);
  if (reply?.answer === "done") document.activeElement.blur();
  done(reply);
});

picture.addEventListener("error", () => {
  shown.picture = null;
});

watch(show, chosenTurn);

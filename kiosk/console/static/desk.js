// The jury's desk: panels that the kiosk renders, around the form for a slip.

import { listen } from "./actions.js";
import { isAsking } from "./dialogs.js";
import { send, tell } from "./hall.js";
import { takeScans } from "./scans.js";
import { focusSlip, followHall } from "./slip.js";
import { chosenTurn } from "./turn.js";
import { refresh, view, watch } from "./view.js";

const wall = document.querySelector("#wall");
const picture = wall.querySelector("img");
const best = document.querySelector("#best");
const leaderReply = document.querySelector("#leader-reply");
const rendered = new Map();
let shown = { step: null, picture: null, turn: null };

function show() {
  document.querySelector("#clock").textContent = view.clock;
  document.querySelector("#notice").textContent = view.notice;
  for (const [name, html] of Object.entries(view.panels)) {
    if (rendered.get(name) !== html) replacePanel(document.querySelector(`[data-panel=${name}]`), html);
    rendered.set(name, html);
  }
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
  // The best moves are shown for the turn for which they were asked, and no other.
  if (chosenTurn() !== shown.turn) best.open = false;
  best.hidden = !chosenTurn();
  document.querySelector("[data-look-up]").hidden = !view.game;
  shown = { ...shown, step: view.step, turn: chosenTurn() };
}

/** Keeps what the person had chosen, unfolded or reached with the keyboard. */
function replacePanel(panel, html) {
  const chosen = panel.value ?? "";
  const unfolded = Boolean(panel.querySelector("details[open]"));
  const focused = panel !== document.activeElement && panel.contains(document.activeElement) && document.activeElement.outerHTML;
  panel.innerHTML = html;
  if (unfolded) panel.querySelector("details")?.setAttribute("open", "");
  if (panel.querySelector(`option[value="${chosen}"]`)) panel.value = chosen;
  if (focused) [...panel.querySelectorAll("a, button, summary")].find((each) => each.outerHTML === focused)?.focus();
}

async function done(reply, replyBox) {
  // Not on a tablet, where the focus would bring up the keyboard.
  if (!matchMedia("(pointer: coarse)").matches && !document.activeElement.matches("input")) focusSlip();
  await refresh();
  tell(replyBox ?? leaderReply, reply);
}

listen({ seen: () => view, signsAll: () => false, bestTurn: chosenTurn, done });

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.typed) return;
  event.preventDefault();
  const reply = await send({ type: "typed", text: form.elements.text.value }, view);
  if (reply?.answer === "done") document.activeElement.blur();
  done(reply);
});

document.addEventListener("keydown", (event) => {
  if (!/^F[1-48]$/.test(event.key)) return;
  event.preventDefault();
  if (!event.repeat && !isAsking()) document.querySelector(`[data-key=${event.key}]`)?.click();
});

picture.addEventListener("error", () => (shown.picture = null));

watch(show, chosenTurn);

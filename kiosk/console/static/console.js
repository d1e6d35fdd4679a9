// The page: panels that the kiosk renders, and buttons and forms that send commands.

import { refresh, send, tell, view, watch } from "./hall.js";
import { chosenTurn, followHall } from "./slip.js";

const picture = document.querySelector("#wall");
const leaderReply = document.querySelector("#leader-reply");
const rendered = new Map();
let pictureShown = null;
let stepShown = null;

function show(view) {
  document.querySelector("#clock").textContent = view.clock;
  document.querySelector("#notice").textContent = view.notice;
  for (const [name, html] of Object.entries(view.panels)) {
    if (rendered.get(name) !== html) replacePanel(document.querySelector(`[data-panel=${name}]`), html);
    rendered.set(name, html);
  }
  for (const form of document.querySelectorAll("[data-scene]")) {
    form.hidden = form.dataset.scene !== view.scene;
    if (form.hidden) form.reset();
  }
  if (view.step !== stepShown) tell(leaderReply, null);
  stepShown = view.step;
  if (view.picture !== pictureShown && picture.complete) {
    pictureShown = view.picture;
    picture.src = `/wall.png?${view.picture}`;
  }
  followHall();
}

/** Keeps what the person had chosen or unfolded. */
function replacePanel(panel, html) {
  const chosen = panel.value;
  const unfolded = Boolean(panel.querySelector("details[open]"));
  panel.innerHTML = html;
  if (unfolded) panel.querySelector("details")?.setAttribute("open", "");
  if (chosen && panel.querySelector(`option[value="${chosen}"]`)) panel.value = chosen;
}

async function act(source, command, seen = view) {
  const replyBox = source.closest("section")?.querySelector(".reply") ?? leaderReply;
  const reply = await send(command, seen);
  await refresh();
  tell(replyBox, reply);
  return reply?.answer === "done";
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-command]");
  if (!button) return;
  const seen = view;
  const { command, question } = button.dataset;
  // Space is NEXT; it must not click this button again.
  if (event.detail) button.blur();
  if (!question || confirm(question)) act(button, JSON.parse(command), seen);
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.type) return;
  event.preventDefault();
  if (await act(form, { type: form.dataset.type, ...Object.fromEntries(new FormData(form)) })) {
    form.reset();
    form.elements[0].focus();
  }
});

document.addEventListener("keydown", (event) => {
  const spaceIsNext = event.key === " " && event.target === document.body;
  const key = spaceIsNext ? "F1" : event.key;
  if (!/^F[1-48]$/.test(key)) return;
  event.preventDefault();
  if (!event.repeat) document.querySelector(`[data-key=${key}]`)?.click();
});

picture.addEventListener("error", () => (pictureShown = null));

watch(show, chosenTurn);

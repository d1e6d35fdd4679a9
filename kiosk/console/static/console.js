// The page: panels that the kiosk renders, and buttons and forms that send commands.

import { refresh, send, tell, view, watch } from "./hall.js";
import { chosenTurn, focusSlip, followHall } from "./slip.js";

const picture = document.querySelector("#wall");
const leaderReply = document.querySelector("#leader-reply");
const question = document.querySelector("#question");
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
  for (const form of document.querySelectorAll("form[data-type]")) {
    form.hidden = form.dataset.scene ? form.dataset.scene !== view.scene : view.scene === "idle";
    if (form.hidden) form.reset();
  }
  if (view.step !== stepShown) {
    tell(leaderReply, null);
    document.querySelector("[data-panel=leader] details")?.removeAttribute("open");
  }
  stepShown = view.step;
  if (view.picture !== pictureShown && picture.complete) {
    pictureShown = view.picture;
    picture.src = `/wall.png?${view.picture}`;
  }
  followHall();
}

/** Keeps what the person had chosen or unfolded. */
function replacePanel(panel, html) {
  const chosen = panel.value ?? "";
  const unfolded = Boolean(panel.querySelector("details[open]"));
  panel.innerHTML = html;
  if (unfolded) panel.querySelector("details")?.setAttribute("open", "");
  if (panel.querySelector(`option[value="${chosen}"]`)) panel.value = chosen;
}

/** "No" has the focus, so that no second press and no scanner's Enter can say yes. */
function agrees(text) {
  question.querySelector("p").textContent = text;
  question.returnValue = "";
  question.showModal();
  return new Promise((resolve) => {
    question.addEventListener("close", () => resolve(question.returnValue === "yes"), { once: true });
  });
}

const replyBoxOf = (element) => element.closest("section")?.querySelector(".reply") ?? leaderReply;

async function act(replyBox, command, seen = view) {
  const reply = await send(command, seen);
  await refresh();
  tell(replyBox, reply);
  return reply?.answer === "done";
}

/** Not on a tablet, where the focus would bring up the keyboard. */
function backToTheSlip() {
  if (!matchMedia("(pointer: coarse)").matches) focusSlip();
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-command]");
  // The second half of a double click would land on whatever has moved under the pointer.
  if (!button || event.detail > 1) return;
  const [seen, replyBox] = [view, replyBoxOf(button)];
  const agreed = !button.dataset.question || (await agrees(button.dataset.question));
  if (!document.activeElement.matches("input")) backToTheSlip();
  if (agreed) act(replyBox, JSON.parse(button.dataset.command), seen);
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.type) return;
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(form, event.submitter));
  if (await act(replyBoxOf(form), { type: form.dataset.type, ...fields })) {
    form.reset();
    if (form.dataset.type === "player") form.elements[0].focus();
    else backToTheSlip();
  }
});

document.addEventListener("keydown", (event) => {
  if (!/^F[1-48]$/.test(event.key)) return;
  event.preventDefault();
  if (!event.repeat && !question.open) document.querySelector(`[data-key=${event.key}]`)?.click();
});

picture.addEventListener("error", () => (pictureShown = null));

watch(show, chosenTurn);

// Asks which day it is: on the date's own page, and in a dialog before a game starts.

import { ask, tell } from "/static/hall.js";

const browserTime = () => ({ now: Date.now() / 1000 });
const address = (fields) => `/upkeep/api/date?${new URLSearchParams(fields)}`;

/**
 * Shows the question in `box`, and returns its form, or null if the kiosk does not answer.
 * `whenSet` is called with the kiosk's reply once a date is accepted.
 */
export async function showQuestion(box, whenSet) {
  const question = await ask(address(browserTime()));
  if (!question?.html) return null;
  box.innerHTML = question.html;
  const form = box.querySelector("form");

  async function answer(fields) {
    const reply = await ask(address(fields), { method: "POST" });
    if (reply?.answer === "done") whenSet(reply);
    else tell(form.querySelector("[role=alert]"), reply);
  }

  form.elements.browser?.addEventListener("click", () => answer(browserTime()));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(new FormData(form));
  });
  return form;
}

/** Asks for the date in a dialog. Resolves to whether it was confirmed or corrected. */
export async function askForDate() {
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-labelledby", "date-title");
  const form = await showQuestion(dialog, () => dialog.close("set"));
  if (!form) return false;
  // The Cancel button gets the focus, so that a scanner's Enter cannot confirm a wrong date.
  form.elements.cancel.hidden = false;
  form.elements.cancel.addEventListener("click", () => dialog.close());
  // The page's own shortcuts must not act while the question is open.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "set";
}

// Asks which day it is: on the date's own page, and in a dialog before a game starts.

import { ask, tell } from "/static/hall.js";

const browserTime = () => ({ now: Date.now() / 1000 });
const address = (fields) => `/upkeep/api/date?${new URLSearchParams(fields)}`;

/** Puts the question in `box` and gives its form, or null if the kiosk does not answer.
 * `whenSet` gets the kiosk's reply once it has taken a date. */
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

/** Whether the date was confirmed or corrected. */
export async function askForDate() {
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-labelledby", "date-title");
  const form = await showQuestion(dialog, () => dialog.close("set"));
  if (!form) return false;
  // This button has the focus, so that a scanner's Enter cannot confirm a wrong date.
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

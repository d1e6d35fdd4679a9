// The buttons and forms that the jury's pages share: `data-command` is sent as it is, after any
// `data-question`; `data-repair` is signed first.

import { agrees, sign } from "./dialogs.js";
import { ask, send } from "./hall.js";
import { poll, STOP } from "./polling.js";

const RETRY_MILLISECONDS = 700;

const best = () => document.querySelector("#best");

/** `page` gives `seen()`, `signsAll()`, `bestTurn()` and `done(reply, replyBox)`, and may add
 * `extra(element)` fields to a command. */
export function listen(page) {
  async function act(element, fields = {}) {
    const { command, repair, question, reason } = element.dataset;
    const [whole, seen] = [
      { ...JSON.parse(repair ?? command), ...page.extra?.(element), ...fields },
      page.seen(),
    ];
    const replyBox = element.closest("section")?.querySelector(".reply[role=status]");
    let reply = null;
    if (repair || page.signsAll()) reply = await sign(whole, seen, reason);
    else if (!question || (await agrees(question))) reply = await send(whole, seen);
    if (reply?.answer === "done") document.querySelector("#looked-up")?.replaceChildren();
    page.done(reply, replyBox);
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button:is([data-command], [data-repair])");
    // The second half of a double click would land on whatever has moved under the pointer.
    if (button && event.detail <= 1) act(button);
  });

  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!form.matches("[data-command], [data-repair], [data-look-up]")) return;
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(form, event.submitter));
    if (!form.matches("[data-look-up]")) return act(form, fields);
    const url = `/api/games/${page.seen().game}/word?${new URLSearchParams(fields)}`;
    show(document.querySelector("#looked-up"), await ask(url));
    form.elements.word.select();
  });

  async function showBest() {
    const box = best().querySelector("div");
    if (!best().open) {
      box.replaceChildren();
      return STOP;
    }
    const answer = await ask(`/api/games/${page.seen().game}/turns/${page.bestTurn()}/best`);
    show(box, answer);
    if (answer?.html) return STOP;
  }

  document.addEventListener(
    "toggle",
    (event) => event.target === best() && poll(showBest, RETRY_MILLISECONDS),
    true,
  );
}

function show(box, answer) {
  if (answer?.html) box.innerHTML = answer.html;
  else
    box.replaceChildren(Object.assign(document.createElement("p"), { textContent: answer?.text }));
}

// Handles the buttons and forms that the jury's pages share. An element with `data-command` sends
// that command, after asking its `data-question` if it has one. An element with `data-repair` first
// asks for a name and a reason.

import { agrees, sendAsking, sign } from "./dialogs.js";
import { element } from "./elements.js";
import { ask } from "./hall.js";
import { poll, STOP } from "./polling.js";

const RETRY_MILLISECONDS = 700;

const bestMoves = () => document.querySelector("#best");

/**
 * Handles the buttons and forms. `page` has these functions, of which the first two are required:
 * - `seen()`: the game, and the point in it (`step`), that the page shows;
 * - `done(reply, replyBox)`: called after each command, with null if nothing was answered;
 * - `complete(command, source)`: the command to send instead, given its button or form;
 * - `signsAll()`: whether every command needs a signature;
 * - `bestTurn()`: the turn whose best moves can be shown.
 */
export function listen(page) {
  async function act(source, fields = {}) {
    const { command, repair, question, reason } = source.dataset;
    const seen = page.seen();
    const replyBox = source.closest("section")?.querySelector(".reply[role=status]");
    const given = { ...JSON.parse(repair ?? command), ...fields };
    const whole = page.complete ? await page.complete(given, source) : given;
    let reply = null;
    if (repair || page.signsAll?.()) reply = await sign(whole, seen, reason);
    else if (!question || (await agrees(question))) reply = await sendAsking(whole, seen);
    if (reply?.answer === "done") document.querySelector("#looked-up")?.replaceChildren();
    page.done(reply, replyBox);
  }

  async function showBestMoves() {
    const box = bestMoves().querySelector("div");
    const url = `/api/games/${page.seen().game}/turns/${page.bestTurn()}/best`;
    const answer = bestMoves().open && (await ask(url));
    if (!bestMoves().open) {
      box.replaceChildren();
      return STOP;
    }
    show(box, answer);
    if (answer?.html) return STOP;
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button:is([data-command], [data-repair])");
    // Ignore the second click of a double click: another button may have moved under the pointer.
    if (button && event.detail <= 1) act(button);
  });

  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!form.matches("[data-command], [data-repair], [data-look-up]")) return;
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(form, event.submitter));
    if (!form.matches("[data-look-up]")) return act(form, fields);
    await showWord(page.seen().game, fields.word);
    form.elements.word.select();
  });

  document.addEventListener(
    "toggle",
    (event) => {
      if (event.target === bestMoves()) poll(showBestMoves, RETRY_MILLISECONDS);
    },
    { capture: true },
  );
}

/** Looks a word up in the game, and shows its status under the look-up form. */
export async function showWord(game, word) {
  const answer = await ask(`/api/games/${game}/word?${new URLSearchParams({ word })}`);
  show(document.querySelector("#looked-up"), answer);
}

function show(box, answer) {
  if (answer?.html) box.innerHTML = answer.html;
  else box.replaceChildren(element("p", { textContent: answer?.text }));
}

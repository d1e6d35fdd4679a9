// Lets the jury accept or refuse a doubtful word with one keystroke or tap, without a dialog.

import { showWord } from "./actions.js";
import { isAsking } from "./dialogs.js";
import { send } from "./hall.js";
import { say } from "./view.js";

// Input is ignored this long after a word appears, since it may be meant for the previous word.
const IGNORE_MILLISECONDS = 700;
const KEYS = ["F6", "F10"];

// Maps each doubtful word to its position in the list, and the time since when it has been there.
let places = new Map();

/** Records where each doubtful word is listed. Call it whenever the panels have been drawn. */
export function noteWaitingWords() {
  const words = [...document.querySelectorAll("[data-waiting]")].map((row) => row.dataset.waiting);
  const since = (word, line) =>
    places.get(word)?.line === line ? places.get(word).since : performance.now();
  places = new Map(words.map((word, line) => [word, { line, since: since(word, line) }]));
  setTimeout(enableSettledButtons, IGNORE_MILLISECONDS + 10);
  enableSettledButtons();
}

function enableSettledButtons() {
  for (const button of document.querySelectorAll("[data-rule]")) {
    const since = places.get(button.dataset.rule)?.since ?? -Infinity;
    button.ariaDisabled = String(performance.now() - since < IGNORE_MILLISECONDS);
  }
}

/** Handles the ruling buttons and keys. `seen` and `done` are as for `listen` in actions.js. */
export function listenForRulings({ seen, done }) {
  async function rule(button) {
    if (!button || button.ariaDisabled === "true") return;
    const word = button.dataset.rule;
    const view = seen();
    const accepted = button.value === "accept";
    const by = { author: say("jury"), reason: say(accepted ? "inDictionary" : "notInDictionary") };
    const reply = await send({ type: "ruling", word, accepted, only_if_waiting: true }, view, by);
    // Keep showing the word, with the buttons to reverse a mistaken ruling.
    if (reply) await showWord(view.game, word);
    done(reply?.answer === "done" ? null : reply, document.querySelector("#words-reply"));
  }

  document.addEventListener("click", (event) => {
    if (event.detail <= 1) rule(event.target.closest("[data-rule]"));
  });
  document.addEventListener("keydown", (event) => {
    if (!KEYS.includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat && !isAsking()) rule(document.querySelector(`[data-rule-key=${event.key}]`));
  });
}

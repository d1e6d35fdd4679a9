// Dialogs for questions and for signing a correction. A scanner's Enter must never confirm one.

import { splitCode } from "./codes.js";
import { element } from "./elements.js";
import { newId, post, send, tell } from "./hall.js";

const question = document.querySelector("#question");
const signing = document.querySelector("#signing");
const form = signing.querySelector("form");
const { author, reason, cancel } = form.elements;
const problem = form.querySelector(".reply");
// A dummy name and reason to send with a preview. The kiosk checks a preview like the real command,
// and would refuse it without them.
const UNSIGNED = { author: "-", reason: "-" };

export const isAsking = () => question.open || signing.open;

const closing = (dialog) =>
  new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));

/**
 * Asks a question and resolves to the chosen value. `answers` are [label, value] pairs; the first
 * is focused, and is also the result of Escape.
 */
export async function choose(text, answers) {
  question.querySelector("p").textContent = text;
  const buttons = answers.map(([label], index) =>
    element("button", { textContent: label, value: index }),
  );
  question.querySelector("form").replaceChildren(...buttons);
  question.returnValue = "";
  question.showModal();
  await closing(question);
  return (answers[question.returnValue] ?? answers[0])[1];
}

export function agrees(text) {
  const { no, yes } = question.querySelector("form").dataset;
  return choose(text, [
    [no, false],
    [yes, true],
  ]);
}

/**
 * Sends a command, and resolves to the reply. If the command lays a word that is not in the word
 * list, the user is asked to confirm that first. Resolves to null if the user says no.
 */
export async function sendAsking(command, seen) {
  const reply = await send(command, seen);
  if (reply?.answer !== "unlisted_word") return reply;
  return (await agrees(reply.text)) ? send({ ...command, accepts_unlisted: true }, seen) : null;
}

/** Fetches what a command would change, or the kiosk's refusal, without saving anything. */
export function preview(command, { game, step }) {
  return post("/api/preview", { id: newId(), game, step, by: UNSIGNED, command });
}

export const cancelSigning = () => signing.close();

/**
 * Shows what the command would change, and sends it once the user has given a name and a reason.
 * Resolves to the kiosk's reply or refusal, or to null if the user cancels.
 */
export async function sign(command, seen, suggestedReason = "") {
  const changes = await preview(command, seen);
  if (isAsking()) return null;
  if (changes?.answer === "unlisted_word") {
    const accepting = { ...command, accepts_unlisted: true };
    return (await agrees(changes.text)) ? sign(accepting, seen, suggestedReason) : null;
  }
  if (!changes?.html) return changes ?? { answer: "refused", text: form.dataset.offline };
  signing.querySelector("#preview").innerHTML = changes.html;
  author.value = localStorage.getItem("author") ?? "";
  reason.value = suggestedReason;
  tell(problem, null);
  let done = null;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (dropScannedCode(author) || dropScannedCode(reason) || form.inert) return;
    localStorage.setItem("author", author.value);
    form.inert = true;
    const reply = await send(command, seen, { author: author.value, reason: reason.value });
    form.inert = false;
    if (reply?.answer === "done") {
      done = reply;
      signing.close();
    } else {
      tell(problem, reply ?? { answer: "refused", text: form.dataset.offline });
      reason.focus();
    }
  };
  cancel.onclick = cancelSigning;
  signing.showModal();
  const first = author.value ? reason : author;
  first.focus();
  first.select();
  await closing(signing);
  return done;
}

/** Removes a scanned code from this input, and returns whether there was one. */
function dropScannedCode(input) {
  const [typed, code] = splitCode(input.value);
  input.value = typed;
  return Boolean(code);
}

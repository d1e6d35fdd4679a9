// Questions, and the signing of a ruling or a repair. A scanner's Enter must never say yes.

import { splitCode } from "./codes.js";
import { newId, post, send, tell } from "./hall.js";

const question = document.querySelector("#question");
const signing = document.querySelector("#signing");
const form = signing.querySelector("form");
const { author, reason, cancel } = form.elements;
const problem = form.querySelector(".reply");
// The kiosk checks a preview like the real command, so it needs something as a signature.
const UNSIGNED = { author: "-", reason: "-" };

export const isAsking = () => question.open || signing.open;

const closing = (dialog) =>
  new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));

/** `answers` are pairs of label and value. The first has the focus, and Escape gives it too. */
export async function choose(text, answers) {
  question.querySelector("p").textContent = text;
  const buttons = answers.map(([label], index) =>
    Object.assign(document.createElement("button"), { textContent: label, value: index }),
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

/** Sends a command. If it lays a word that the list lacks, asks first; null if the answer is no. */
export async function sendAsking(command, seen) {
  const reply = await send(command, seen);
  if (reply?.answer !== "unlisted_word") return reply;
  return (await agrees(reply.text)) ? send({ ...command, accepts_unlisted: true }, seen) : null;
}

/** What a command would change if it were signed, or the kiosk's refusal. Changes nothing. */
export function preview(command, { game, step }) {
  return post("/api/preview", { id: newId(), game, step, by: UNSIGNED, command });
}

export const cancelSigning = () => signing.close();

/** Shows what the command would change, and sends it once signed. Null if it was not sent. */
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

/** True if a scanner has typed into this box. Its code is taken out again. */
function dropScannedCode(input) {
  const [typed, code] = splitCode(input.value);
  input.value = typed;
  return Boolean(code);
}

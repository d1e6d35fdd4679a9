// The open score sheet, and its unsaved changes. The browser keeps those across a reload.

import { form } from "/static/boxes.js";
import { ask, post } from "/static/hall.js";
import { say } from "/static/view.js";

export const game = Number(form.dataset.game);
const table = document.querySelector("#sheet");
const list = document.querySelector("#sheets");
const text = (id, content) => {
  document.getElementById(id).textContent = content;
};

// `sheet` is the open score sheet as it would be after saving, and `draft` holds its unsaved
// changes. Both are null while no sheet is open.
export let sheet = null;
export let draft = null;

const storageKey = (player) => `sheet ${game} ${player}`;
const emptyDraft = (player) => ({ player, lines: {}, rulings: {}, is_member: true });

export const hasChanges = () => Object.keys(draft.lines).length > 0;

/** Opens a sheet. Like the next two functions, it resolves to null or to an error's text. */
export function openSheet(player) {
  return use(JSON.parse(sessionStorage.getItem(storageKey(player))) ?? emptyDraft(player));
}

export const changeDraft = (changes) => use({ ...draft, ...changes });
export const undoChanges = () => use(emptyDraft(draft.player));

async function use(candidate) {
  const answer = await post(`/after-check/api/${game}/try`, candidate);
  if (!answer?.html) return answer?.text ?? say("noContact");
  [sheet, draft] = [answer, candidate];
  if (hasChanges()) sessionStorage.setItem(storageKey(draft.player), JSON.stringify(draft));
  else sessionStorage.removeItem(storageKey(draft.player));
  draw();
  return null;
}

/** Saves and closes the sheet. Resolves to null on success, and otherwise to the reason. */
export async function saveSheet(fields) {
  const reply = await post(`/after-check/api/${game}/save`, { ...draft, ...fields });
  if (reply?.answer !== "done") return reply?.text ?? say("noContact");
  sessionStorage.removeItem(storageKey(draft.player));
  [sheet, draft] = [null, null];
  return null;
}

/** Shows which sheets are still to check, and resolves to their numbers. */
export async function showList() {
  const answer = await ask(`/after-check/api/${game}/sheets`);
  if (answer?.html) list.innerHTML = answer.html;
  return answer?.unchecked ?? [];
}

export function draw() {
  table.innerHTML = sheet?.html ?? "";
  text("name", sheet ? sheet.name || say("player", { number: sheet.player }) : "");
  text("standing", sheet ? standing() : "");
  document.querySelector("#actions").hidden = !sheet;
  document.querySelector("#undo").hidden = !(sheet && hasChanges());
  document.querySelector("#total-only").hidden = !sheet?.lines.some(isLacking);
  document.querySelector("#is-member").hidden = !sheet?.may_be_member;
  form.elements.is_member.checked = Boolean(draft?.is_member);
  for (const button of list.querySelectorAll("button")) {
    button.ariaCurrent = Number(button.dataset.player) === sheet?.player ? "true" : null;
  }
}

export const isLacking = (line) => ["missing", "unknown"].includes(line.slip.state);

function standing() {
  if (sheet.is_new && !hasChanges()) return say("newPlayer");
  const checked = sheet.checked_by && say("checkedBy", { author: sheet.checked_by });
  return `${say("kioskHas", sheet)} ${checked}`;
}

// The five input boxes of the slip form, which behave as one line of text: `28TAFEL H8 V`.

import { asDigits } from "./codes.js";

export const form = document.querySelector("#slip");
const { player, claimed, word, square, direction, asks } = form.elements;
export const boxes = [player, claimed, word, square, direction];

// The box that last had the focus. Queued keystrokes are typed into it.
let current = player;
// An AZERTY keyboard types `&é` for 12 unless Shift is held, and the form converts that to digits.
// This maps the player's box and the points' box to the characters that were really typed.
const azertyKeys = new Map();

export const currentBox = () => current;
export const boxAfter = (box, steps = 1) => boxes[boxes.indexOf(box) + steps];
export const areBlank = (some) => some.every((box) => !box.value.trim());

/** Returns each box's text by name, or null while a scanner types a code into the points' box. */
export function typedValues() {
  // More than four digits cannot be points.
  if (claimed.value.length > 4) return null;
  return Object.fromEntries(boxes.map((box) => [box.name, box.value.trim()]));
}

export function focusOn(box) {
  current = box;
  box.focus({ preventScroll: true });
}

export function insert(text) {
  current.setRangeText(text, current.selectionStart, current.selectionEnd, "end");
  tidy(current);
}

/** Handles Backspace. From an empty box it moves to the previous one, but never to the player's. */
export function erase() {
  while (!current.value && boxes.indexOf(current) > 1) focusOn(boxAfter(current, -1));
  current.value = current.value.slice(0, -1);
}

/**
 * Tidies a box after typing. A "?" is removed, and ticks the checkbox that says that the player
 * asks about the word. AZERTY keys become digits. Text that belongs in the next box is moved there,
 * such as the TAFEL in `28TAFEL`.
 */
export function tidy(box) {
  if (box.value.includes("?")) {
    box.value = box.value.replaceAll("?", "");
    asks.checked = true;
  }
  if (box === player) readAzertyDigits(box);
  if (box === claimed) {
    // A lone dash means an empty slip, so do not convert it, although on AZERTY it is the 6 key.
    if (box.value !== "-") readAzertyDigits(box);
    passOn(box, /\D/);
  }
  if (box === word) recoverOpeningBracket();
  if (box === word || box === square) {
    box.value = box.value.trimStart();
    passOn(box, / /);
  }
}

/**
 * Converts the characters of AZERTY's digit keys to digits, such as `(` to 5. If the box already
 * has a digit that was typed as a digit, nothing is converted: a `(` is then meant as a bracket.
 */
function readAzertyDigits(box) {
  const [, digits, added] = /^(\d*)(.*)$/s.exec(box.value);
  const earlierKeys = (azertyKeys.get(box) ?? "").slice(0, digits.length);
  if (asDigits(earlierKeys) !== digits) return azertyKeys.delete(box);
  const count = asDigits(added).search(/\D|$/);
  azertyKeys.set(box, earlierKeys + added.slice(0, count));
  box.value = digits + asDigits(added.slice(0, count)) + added.slice(count);
}

/**
 * Puts back a `(` that was mistaken for a 5. A blank is typed in brackets, as in `(T)AFEL`, but on
 * AZERTY `(` is also the 5 key. So a `(` right after the points is first added to them as a 5. If
 * letters and `)` follow, this removes that 5 and starts the word with `(`.
 */
function recoverOpeningBracket() {
  const keys = azertyKeys.get(claimed) ?? "";
  if (!keys.endsWith("(") || asDigits(keys) !== claimed.value) return;
  if (!/^\p{L}+\)/u.test(word.value)) return;
  claimed.value = claimed.value.slice(0, -1);
  word.value = `(${word.value}`;
}

/** Moves the text from the first match of `start` onwards to the next box. */
function passOn(box, start) {
  const at = box.value.search(start);
  if (at < 0) return;
  const next = boxAfter(box);
  next.value += box.value.slice(at).trimStart();
  box.value = box.value.slice(0, at);
  focusOn(next);
  tidy(next);
}

export function clearBoxes() {
  for (const box of boxes) box.value = "";
  azertyKeys.clear();
  focusOn(player);
}

form.addEventListener("focusin", ({ target }) => {
  if (boxes.includes(target)) current = target;
});

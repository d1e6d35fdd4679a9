// The five input boxes of the slip form, which behave as one line of text: `28TAFEL H8 V`.

import { asDigits } from "./codes.js";

export const form = document.querySelector("#slip");
const { player, claimed, word, square, direction, asks } = form.elements;
export const boxes = [player, claimed, word, square, direction];

// The box that last had the focus. Queued keystrokes are typed into it.
let current = player;
// Maps each of the two numeric boxes to the AZERTY characters that were typed, such as `&é` for 12.
const azertyKeys = new Map();

export const currentBox = () => current;
export const boxAfter = (box, steps = 1) => boxes[boxes.indexOf(box) + steps];
export const areBlank = (some) => some.every((box) => !box.value.trim());

/** Returns the text of each box by name, or null if a scanner is typing a code into the points. */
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
 * Runs after typing: turns a "?" into its checkbox, converts AZERTY keys to digits, and moves extra
 * text to the next box.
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

/** Converts AZERTY keys to digits, except after a real digit: a `(` is then a bracket, not a 5. */
function readAzertyDigits(box) {
  const [, digits, added] = /^(\d*)(.*)$/s.exec(box.value);
  const earlierKeys = (azertyKeys.get(box) ?? "").slice(0, digits.length);
  if (asDigits(earlierKeys) !== digits) return azertyKeys.delete(box);
  const count = asDigits(added).search(/\D|$/);
  azertyKeys.set(box, earlierKeys + added.slice(0, count));
  box.value = digits + asDigits(added.slice(0, count)) + added.slice(count);
}

/**
 * On AZERTY the 5 key types `(`, so a `(` after the points is first read as a 5. If a letter and
 * `)` follow, it marked a blank instead. This function then moves it to the word, as a bracket.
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

// Handles keystrokes in the slip form. Characters are read from the boxes and not from key events,
// because a tablet's keyboard does not report which key was pressed.

import { beep } from "./beep.js";
import {
  areBlank,
  boxAfter,
  boxes,
  currentBox,
  erase,
  focusOn,
  form,
  insert,
  tidy,
} from "./boxes.js";
import { asDigits, readSlipCode, splitCode } from "./codes.js";
import { isAsking } from "./dialogs.js";
import { moveAt, moveHighlight } from "./picks.js";
import { inOrder, isWaiting } from "./type_ahead.js";

// A scanner in keyboard mode types its digits less than this time apart.
const SCAN_GAP_MILLISECONDS = 150;
// While the typed points are below this number, the next digit is part of the points. From this
// number on, the digit may instead pick a move from the list. See `is_whole_claim` in the engine.
const LOWEST_WHOLE_CLAIM = 20;

const { turn, player, claimed, word, square, direction, late } = form.elements;
const isDigit = (character) => /^\d$/.test(asDigits(character));

// The functions that keystrokes call, supplied by slip.js or after_check.js. Only after_check.js
// has `step`, which selects another line of the score sheet while nothing is typed.
let page = null;
// The digits typed since the last other key. If Enter follows, they may end in a scanned barcode.
let digits = [];
// True once the cursor has moved automatically from the points to the word.
let hasSkippedToWord = false;

export function bindKeys(actions) {
  page = actions;
  let before = "";
  form.addEventListener("beforeinput", ({ target }) => {
    before = target.value;
  });
  form.addEventListener("input", (event) => {
    if (boxes.includes(event.target)) onInput(event, before);
  });
  form.addEventListener("keydown", onKeyInForm);
  document.addEventListener("keydown", onKeyAnywhere);
}

/**
 * Handles an edit of an input box, whose text was `before`. If the edit cannot be handled yet, as
 * when earlier keystrokes are still queued, it is undone here and queued to be typed again.
 */
function onInput({ target: box, inputType, data }, before) {
  const isAppended = box.value.startsWith(before);
  const added = isAppended ? box.value.slice(before.length) : (data ?? "");
  const keys = [...added].map(noteKey);
  const mustWait = isAppended && keys.length === 1 && mayPickALine(added, box, before);
  if (!isWaiting() && !mustWait && !(added === "+" && box !== player)) {
    for (const key of keys) key.isInBox = true;
    tidy(box);
    return showList();
  }
  box.value = before;
  if (inputType?.startsWith("delete")) inOrder(pressBackspace);
  for (const key of keys) inOrder(() => typeKey(key));
}

function noteKey(character) {
  const key = { character, at: performance.now(), isInBox: false, isScanned: false };
  digits = isDigit(character) ? [...digits, key] : [];
  return key;
}

/** Returns the most recent digits that were typed at a scanner's speed. */
function burst() {
  const followsAPause = (key, index) =>
    index === 0 || key.at - digits[index - 1].at > SCAN_GAP_MILLISECONDS;
  return digits.slice(digits.findLastIndex(followsAPause));
}

function mayPickALine(character, box, textBefore) {
  if (box === claimed) return isDigit(character) && Number(textBefore) >= LOWEST_WHOLE_CLAIM;
  return box === word && /^\d$/.test(character);
}

async function typeKey(key) {
  const { character } = key;
  if (character === "+" && currentBox() !== player) return page.enterPointsOnly();
  if (mayPickALine(character, currentBox(), currentBox().value)) {
    await Promise.all([waitForEndOfBurst(key), showList()]);
    const canPick = currentBox() === word && !square.value && !/\d/.test(word.value);
    if (canPick && !key.isScanned && /^\d$/.test(character)) {
      const move = moveAt(character - 1);
      if (move) {
        digits = digits.slice(digits.indexOf(key) + 1);
        return page.enter(move);
      }
      // No move in the list has this number. Beep, and let the digit be typed into the word's box.
      // No move matches a word with a digit, so the keystrokes meant for the next slip cannot enter
      // this slip by accident.
      beep();
    }
  }
  if (key.isScanned) return;
  insert(character);
  key.isInBox = true;
  showList();
}

/** Waits until no more digits follow quickly, since this digit may be the start of a scan. */
async function waitForEndOfBurst(key) {
  const mayGoOn = () => performance.now() - digits.at(-1).at <= SCAN_GAP_MILLISECONDS;
  while (burst().includes(key) && mayGoOn()) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Fetches the list of moves, and moves the cursor on to the word once the points are complete. */
async function showList() {
  const points = claimed.value;
  const areWholePoints = await page.update();
  const isStillThere = currentBox() === claimed && claimed.value === points;
  if (areWholePoints && isStillThere && (isWaiting() || document.activeElement === claimed)) {
    focusOn(word);
    hasSkippedToWord = true;
  }
}

function onKeyInForm(event) {
  const box = event.target;
  if (box === turn && event.key === "Enter") {
    event.preventDefault();
    return inOrder(() => (player.value ? page.startSlip() : focusOn(player)));
  }
  const action = boxes.includes(box) && actionFor(event);
  if (!action) return;
  event.preventDefault();
  digits = [];
  inOrder(action);
}

/** Returns the action for a key, or nothing if the browser can handle that key by itself. */
function actionFor({ key, target, shiftKey }) {
  if (key === "Enter") return takeScan() ?? pressEnter;
  if (key === "ArrowUp") return () => pressArrow(-1);
  if (key === "ArrowDown") return () => pressArrow(1);
  if (key === "Backspace" && (isWaiting() || !target.value)) return pressBackspace;
  const isNeedlessTab = target === word && !word.value && hasSkippedToWord;
  if (key === "Tab" && !shiftKey && (isWaiting() || isNeedlessTab)) return pressTab;
}

/** If a code was just scanned, returns an action that removes it from the boxes and handles it. */
function takeScan() {
  const codeIn = (keys) => splitCode(keys.map((key) => key.character).join(""))[1];
  // Accept a slip's code by its check digit, even if the scanner paused halfway through it.
  const code = readSlipCode(codeIn(digits)) ? codeIn(digits) : codeIn(burst());
  if (!code) return null;
  const scanned = digits.slice(-code.length);
  for (const key of scanned) key.isScanned = true;
  return () => {
    for (const key of scanned) if (key.isInBox) erase();
    showList();
    return page.takeCode(code);
  };
}

async function pressEnter() {
  const box = currentBox();
  // Also accept a code that was typed by hand, or by a slow scanner.
  const [typed, code] = splitCode(box.value);
  if (code) {
    box.value = typed;
    return page.takeCode(code);
  }
  if (box === player) return player.value.trim() && page.startSlip();
  if (mayStep()) return page.step(1);
  if (box === direction) return page.enterAsTyped();
  if (box !== square && !square.value && (claimed.value || word.value)) {
    await showList();
    if (moveAt()) return page.enter(moveAt());
    if (!word.value) beep();
  }
  if (box !== word || word.value) focusOn(boxAfter(box));
}

const mayStep = () => page.step && areBlank([claimed, word, square, direction]);

async function pressArrow(lines) {
  if (mayStep()) return page.step(lines);
  await showList();
  moveHighlight(lines);
}

function pressBackspace() {
  erase();
  showList();
}

function pressTab() {
  const isAlreadyThere = currentBox() === word && !word.value && hasSkippedToWord;
  hasSkippedToWord = false;
  if (!isAlreadyThere) focusOn(boxAfter(currentBox()) ?? direction);
}

function onKeyAnywhere(event) {
  if (isAsking()) return;
  if (event.key === "Escape") inOrder(page.cancel);
  if (event.key === "F7") {
    event.preventDefault();
    inOrder(() => {
      late.checked = !late.checked;
    });
  }
  // A digit that is typed outside a text box may be the start of a scan, so move the focus to the
  // slip form. Otherwise the Enter that ends the scan would press the focused button.
  const isTypingElsewhere = event.target.matches("input:not([type=checkbox])");
  if (isTypingElsewhere || !isDigit(event.key) || event.ctrlKey || event.altKey) return;
  if (isWaiting()) focusOn(currentBox());
  else page.focusForDigits();
}

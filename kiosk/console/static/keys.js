// What each key does in the slip's form. Characters are read from the boxes and not from key
// events, because a tablet's keyboard does not say which key was pressed.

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

// A scanner in keyboard mode types its digits closer together than this.
const SCAN_GAP_MILLISECONDS = 150;
// Below this many points a digit always belongs to the points. See `is_whole_claim` in the engine.
const LOWEST_WHOLE_CLAIM = 20;

const { turn, player, claimed, word, square, direction, late } = form.elements;
const isDigit = (character) => /^\d$/.test(asDigits(character));

// What the page lets the keys do: slip.js at the desk. The after-check also has `step`, which
// goes to another line of the sheet while nothing is typed.
let slip = null;
// The digits that were typed since any other key. If Enter follows, the last of them may be a scan.
let digits = [];
// The cursor has gone from the points to the word by itself.
let hasSkippedToWord = false;

export function bindKeys(actions) {
  slip = actions;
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

/** The browser has changed a box, which held `before`. A change that must wait is taken back. */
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

/** The last digits, as far back as they came at a scanner's speed. */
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
  if (character === "+" && currentBox() !== player) return slip.enterPointsOnly();
  if (mayPickALine(character, currentBox(), currentBox().value)) {
    await Promise.all([waitForEndOfBurst(key), showList()]);
    const canPick = currentBox() === word && !square.value && !/\d/.test(word.value);
    if (canPick && !key.isScanned && /^\d$/.test(character)) {
      const move = moveAt(character - 1);
      if (move) {
        digits = digits.slice(digits.indexOf(key) + 1);
        return slip.enter(move);
      }
      // The digit stays in the word, so that the next slip's keys cannot complete this one.
      slip.beep();
    }
  }
  if (key.isScanned) return;
  insert(character);
  key.isInBox = true;
  showList();
}

/** A digit may be the first of a scan. That is known once no more digits follow it. */
async function waitForEndOfBurst(key) {
  const mayGoOn = () => performance.now() - digits.at(-1).at <= SCAN_GAP_MILLISECONDS;
  while (burst().includes(key) && mayGoOn()) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Asks for the list, and moves the cursor on to the word once the points are complete. */
async function showList() {
  const points = claimed.value;
  const areWholePoints = await slip.update();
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
    return inOrder(() => (player.value ? slip.startSlip() : focusOn(player)));
  }
  const action = boxes.includes(box) && actionFor(event);
  if (!action) return;
  event.preventDefault();
  digits = [];
  inOrder(action);
}

/** Nothing for a key that the browser can handle by itself. */
function actionFor({ key, target, shiftKey }) {
  if (key === "Enter") return takeScan() ?? pressEnter;
  if (key === "ArrowUp") return () => pressArrow(-1);
  if (key === "ArrowDown") return () => pressArrow(1);
  if (key === "Backspace" && (isWaiting() || !target.value)) return pressBackspace;
  const isNeedlessTab = target === word && !word.value && hasSkippedToWord;
  if (key === "Tab" && !shiftKey && (isWaiting() || isNeedlessTab)) return pressTab;
}

/** If a code has just been scanned: an action that takes it out of the boxes, and handles it. */
function takeScan() {
  const codeIn = (keys) => splitCode(keys.map((key) => key.character).join(""))[1];
  // A slip's code is known by its check digit, also if the scanner faltered halfway.
  const code = readSlipCode(codeIn(digits)) ? codeIn(digits) : codeIn(burst());
  if (!code) return null;
  const scanned = digits.slice(-code.length);
  for (const key of scanned) key.isScanned = true;
  return () => {
    for (const key of scanned) if (key.isInBox) erase();
    showList();
    return slip.takeCode(code);
  };
}

async function pressEnter() {
  const box = currentBox();
  // A code that was typed by hand, or by a slow scanner.
  const [typed, code] = splitCode(box.value);
  if (code) {
    box.value = typed;
    return slip.takeCode(code);
  }
  if (box === player) return player.value.trim() && slip.startSlip();
  if (mayStep()) return slip.step(1);
  if (box === direction) return slip.enterAsTyped();
  if (box !== square && !square.value && (claimed.value || word.value)) {
    await showList();
    if (moveAt()) return slip.enter(moveAt());
    if (!word.value) slip.beep();
  }
  if (box !== word || word.value) focusOn(boxAfter(box));
}

const mayStep = () => slip.step && areBlank([claimed, word, square, direction]);

async function pressArrow(lines) {
  if (mayStep()) return slip.step(lines);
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
  if (event.key === "Escape") inOrder(slip.cancel);
  if (event.key === "F7") {
    event.preventDefault();
    inOrder(() => {
      late.checked = !late.checked;
    });
  }
  // A scan is for the slip's form wherever the focus was left. Its Enter must not press a button.
  const isTypingElsewhere = event.target.matches("input:not([type=checkbox])");
  if (isTypingElsewhere || !isDigit(event.key) || event.ctrlKey || event.altKey) return;
  if (isWaiting()) focusOn(currentBox());
  else slip.focusForDigits();
}

// What each key does in the slip's form. Typing is read from the boxes and not from the keys,
// since a tablet's keyboard names none.

import { asDigits, splitCode } from "./codes.js";
import { isAsking } from "./dialogs.js";
import { moveAt, step } from "./picks.js";

// A digit picks a line only if no other follows at once: it may be the first of a scan.
const SCAN_GAP_MILLISECONDS = 150;

export function bindKeys(form, slip) {
  const { turn, player, claimed, word, square, direction, late, asks } = form.elements;
  const boxes = [player, claimed, word, square, direction];
  let picking = null;

  function pressEnter(box) {
    const [typed, code] = box === turn ? ["", ""] : splitCode(box.value);
    if (code) {
      box.value = typed;
      return slip.takeCode(code);
    }
    if (box === turn) return player.value ? slip.startSlip() : player.focus();
    if (box === player) return player.value.trim() && slip.startSlip();
    if (box === direction) return slip.enterAsTyped();
    if (box === word && pickByDigit()) return;
    const canPick = box !== square && !square.value && (claimed.value || word.value);
    if (canPick && moveAt()) slip.enter(moveAt());
    else if (box !== word || word.value) boxes[boxes.indexOf(box) + 1].focus();
  }

  /** True if the word ends in one digit, whether or not the list has that line. */
  function pickByDigit() {
    const found = /^(\D*)([1-9])$/.exec(word.value);
    if (!found) return false;
    word.value = found[1];
    const move = !square.value && moveAt(found[2] - 1);
    if (move) slip.enter(move);
    else slip.beep();
    return true;
  }

  /** Hands what no longer belongs in a box on to the next. */
  function passOn(box, rest) {
    const at = box.value.search(rest);
    if (at < 0) return;
    const next = boxes[boxes.indexOf(box) + 1];
    next.value += box.value.slice(at).trimStart();
    box.value = box.value.slice(0, at);
    next.focus();
    tidy(next);
  }

  function tidy(box) {
    if (box.value.includes("?")) [box.value, asks.checked] = [box.value.replaceAll("?", ""), true];
    if (box === claimed && box.value === "-") return passOn(box, /-/);
    if (box === player || box === claimed) box.value = asDigits(box.value);
    if (box === claimed) passOn(box, /\D/);
    if (box === word || box === square) box.value = box.value.trimStart();
    if (box === word || box === square) passOn(box, / /);
  }

  form.addEventListener("input", ({ target: box }) => {
    if (!boxes.includes(box)) return;
    clearTimeout(picking);
    tidy(box);
    if (/\d$/.test(word.value)) picking = setTimeout(pickByDigit, SCAN_GAP_MILLISECONDS);
    else if (claimed.value.length <= 4) slip.update();
  });

  form.addEventListener("keydown", (event) => {
    const box = event.target;
    if (event.key === "Enter" && (box === turn || boxes.includes(box))) {
      clearTimeout(picking);
      pressEnter(box);
    } else if (event.key === "Backspace" && boxes.indexOf(box) > 1 && !box.value) {
      const before = boxes[boxes.indexOf(box) - 1];
      before.value = before.value.slice(0, -1);
      before.focus();
      slip.update();
    } else if (["ArrowUp", "ArrowDown"].includes(event.key) && boxes.includes(box)) {
      step(event.key === "ArrowUp" ? -1 : 1);
    } else {
      return;
    }
    event.preventDefault();
  });

  document.addEventListener("keydown", (event) => {
    if (isAsking()) return;
    if (event.key === "Escape") slip.cancel();
    if (event.key === "F7") {
      event.preventDefault();
      late.checked = !late.checked;
    }
    // A scan is for the slip's form, wherever the focus was left; its Enter must press no button.
    const isTyping = event.target.matches("input:not([type=checkbox])");
    if (!isTyping && /^\d$/.test(asDigits(event.key)) && !event.ctrlKey && !event.altKey) {
      (player.value ? claimed : player).focus();
    }
  });
}

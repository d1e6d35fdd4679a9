// Pile mode, for slips with the same move: it is chosen once, and then each slip is only scanned.

import { boxes, focusOn } from "./boxes.js";
import { isAsking } from "./dialogs.js";
import { moveText, setDefaultMove } from "./picks.js";
import { inOrder } from "./type_ahead.js";
import { say } from "./view.js";

// Pile mode ends after this long without a slip. Left on, it would give its move to the next slip.
const IDLE_MILLISECONDS = 60_000;

const banner = document.querySelector("#pile");
const start = document.querySelector("#start-pile");
// The move and the turn of the slip that was entered last, and when.
let last = null;
let isOn = false;

export const pileFor = (turn) => (isOn && last.turn === Number(turn) ? last.move : null);

export function notePileMove(move, turn) {
  isOn &&= last.turn === turn;
  // In pile mode keep the pile's move, so that an empty slip in between does not replace it.
  last = { move: isOn ? last.move : move, turn, at: performance.now() };
  draw();
}

export function watchPile(turn) {
  if (last && last.turn !== Number(turn)) [last, isOn] = [null, false];
  isOn &&= performance.now() - last.at < IDLE_MILLISECONDS;
  draw();
}

export const endPile = () => setPile(false);

function setPile(wanted) {
  isOn = wanted && Boolean(last);
  if (isOn) last.at = performance.now();
  draw();
  focusOn(boxes[0]);
}

function draw() {
  const move = last ? moveText(last.move) : "";
  start.hidden = !last || isOn;
  start.textContent = say("startPile", { move });
  if (banner.hidden !== isOn) return;
  banner.hidden = !isOn;
  banner.querySelector("span").textContent = say("pile", { move });
  setDefaultMove(isOn ? last.move : null);
}

start.addEventListener("click", () => inOrder(() => setPile(true)));
banner.querySelector("button").addEventListener("click", () => inOrder(endPile));
document.addEventListener("keydown", (event) => {
  if (event.key === "F9" && !isAsking()) inOrder(() => setPile(!isOn));
});

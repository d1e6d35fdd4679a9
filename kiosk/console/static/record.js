// The script of the pages on which the jury reviews and corrects a game. A page refreshes when the
// game changes, unless the user has typed in it or has opened a section such as the best moves.

import { listen } from "./actions.js";
import { isAsking } from "./dialogs.js";
import { ask, showOffline, tell } from "./hall.js";
import { poll } from "./polling.js";

const POLL_MILLISECONDS = 2000;

const main = () => document.querySelector("main");
const pageReply = document.querySelector("#page-reply");
let step = main().dataset.step;
let isEdited = false;

async function redraw() {
  let html;
  try {
    html = await (await fetch(location.href)).text();
  } catch {
    return showOffline(true);
  }
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.querySelector("main.record");
  // The player or the turn no longer exists, so go back to the game's main page.
  if (!fresh) return location.assign(`/games/${main().dataset.game}/`);
  const scrolled = main().querySelector(".scrolls");
  const [left, top] = [scrolled?.scrollLeft, scrolled?.scrollTop];
  const focused = [...main().querySelectorAll("a, button, input")].indexOf(document.activeElement);
  main().replaceWith(fresh);
  fresh.querySelector(".scrolls")?.scrollTo(left, top);
  fresh.querySelectorAll("a, button, input")[focused]?.focus({ preventScroll: true });
  step = fresh.dataset.step;
  isEdited = false;
}

/**
 * One form corrects both a turn's rack and its word laid. This returns a command that corrects only
 * what the user changed in it.
 */
function onlyWhatChanged(command, form) {
  if (command.type !== "correct_rack" || !form.elements.move) return command;
  const isChanged = (box) => box.value.trim().toUpperCase() !== box.defaultValue.toUpperCase();
  if (!isChanged(form.elements.move)) return { ...command, move: "" };
  if (isChanged(form.elements.rack)) return command;
  return { type: "correct_word", turn: command.turn, move: command.move };
}

async function followGame() {
  const now = await ask(`/games/${main().dataset.game}/api/version`);
  if (!now?.step || isAsking()) return;
  // A command must name the game's current `step`. Take the newest, even if the page is not
  // redrawn. That is safe, since the user sees a preview of each repair on the current game.
  step = now.step;
  // The form for correcting a rack has a checkbox "restart the clock". Untick it if the turn's time
  // ran out while the user was typing.
  const restart = main().querySelector("[name=restart][checked]");
  if (restart && !now.is_being_played) restart.checked = restart.defaultChecked = false;
  const isBeingRead = main().querySelector("#best[open], #looked-up > *, #during details[open]");
  const hasChanged = String(now.version) !== main().dataset.version;
  if (hasChanged && !isEdited && !isBeingRead) await redraw();
}

listen({
  seen: () => ({ game: Number(main().dataset.game), step }),
  complete: onlyWhatChanged,
  signsAll: () => "finished" in main().dataset,
  bestTurn: () => document.querySelector("#best").dataset.turn,
  async done(reply, replyBox) {
    if (reply?.answer !== "done") return tell(replyBox ?? pageReply, reply);
    await redraw();
    tell(pageReply, reply);
  },
});

document.addEventListener("input", (event) => {
  if (main().contains(event.target)) isEdited = true;
});
document.addEventListener("click", (event) => {
  if (event.target.matches("[data-print]")) print();
  const cell = event.target.closest("#grid [data-player] td[class]");
  if (cell) {
    const turn = document.querySelector("#grid").rows[0].cells[cell.cellIndex].querySelector("a");
    location.assign(`${turn.href}players/${cell.parentElement.dataset.player}/`);
  }
});

poll(followGame, POLL_MILLISECONDS);

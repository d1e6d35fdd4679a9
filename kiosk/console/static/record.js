// A page of a game's record. It follows the game, but never under someone's hands.

import { listen } from "./actions.js";
import { isAsking } from "./dialogs.js";
import { ask, showOffline, tell } from "./hall.js";
import { poll } from "./polling.js";

const POLL_MILLISECONDS = 2000;

const main = () => document.querySelector("main");
const pageReply = document.querySelector("#page-reply");
let step = main().dataset.step;
let isTouched = false;

async function redraw() {
  try {
    const response = await fetch(location.href);
    const fresh = new DOMParser()
      .parseFromString(await response.text(), "text/html")
      .querySelector("main.record");
    // The player or the turn is gone.
    if (!fresh) return location.assign(`/games/${main().dataset.game}/`);
    const scrolled = main().querySelector(".scrolls");
    const [left, top] = [scrolled?.scrollLeft, scrolled?.scrollTop];
    const focused = [...main().querySelectorAll("a, button, input")].indexOf(
      document.activeElement,
    );
    main().replaceWith(fresh);
    fresh.querySelector(".scrolls")?.scrollTo(left, top);
    fresh.querySelectorAll("a, button, input")[focused]?.focus({ preventScroll: true });
    [step, isTouched] = [fresh.dataset.step, false];
  } catch {
    showOffline(true);
  }
}

listen({
  seen: () => ({ game: Number(main().dataset.game), step }),
  signsAll: () => "finished" in main().dataset,
  bestTurn: () => document.querySelector("#best").dataset.turn,
  async done(reply, replyBox) {
    if (reply?.answer !== "done") return tell(replyBox ?? pageReply, reply);
    await redraw();
    tell(pageReply, reply);
  },
});

document.addEventListener("input", (event) => (isTouched ||= main().contains(event.target)));
document.addEventListener("click", (event) => {
  if (event.target.matches("[data-print]")) print();
  const cell = event.target.closest("#grid [data-player] td[class]");
  if (cell) {
    const turn = document.querySelector("#grid").rows[0].cells[cell.cellIndex].querySelector("a");
    location.assign(`${turn.href}players/${cell.parentElement.dataset.player}/`);
  }
});

poll(async () => {
  const now = await ask(`/games/${main().dataset.game}/api/version`);
  if (!now?.step || isAsking()) return;
  // A repair is previewed against the game as it is then, so it may name the newest step.
  step = now.step;
  const isBusy =
    isTouched || main().querySelector("#best[open], #looked-up > *, #during details[open]");
  if (String(now.version) !== main().dataset.version && !isBusy) await redraw();
}, POLL_MILLISECONDS);

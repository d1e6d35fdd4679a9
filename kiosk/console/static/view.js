// Polls the kiosk for the desk's view of the game.

import { ask, newId, showOffline } from "./hall.js";
import { poll } from "./polling.js";

const PAUSE_MILLISECONDS = 50;
const RETRY_MILLISECONDS = 500;
const STALE_MILLISECONDS = 3000;

const texts = JSON.parse(document.querySelector("#texts").textContent);
let show = () => {};
let shownTurn = () => "";
let requests = 0;
let newestShown = 0;
let answeredAt = Date.now();

export let view = null;
// The name under which this desk claims scanners.
export const desk = sessionStorage.getItem("desk") ?? newId();
sessionStorage.setItem("desk", desk);

/** A translated text from the page, with its {placeholders} filled in. */
export const say = (name, values = {}) =>
  texts[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);

/** Fills in `view` for a page about a finished game. Such a page does not poll the kiosk for it. */
export function useFinishedGame(game) {
  view = { game, turns: [] };
}

/** Fetches the view, and returns whether that worked. With `wait`, it long-polls for a new scan. */
export async function refresh(wait = false) {
  const query = new URLSearchParams({ turn: shownTurn(), desk });
  if (wait && view) query.set("wait", view.scans.at(-1)?.id ?? 0);
  const request = ++requests;
  const fresh = await ask(`/api/desk?${query}`);
  if (!fresh?.panels) return false;
  answeredAt = Date.now();
  // An older answer that arrives last must not replace a newer one.
  if (request > newestShown) {
    [view, newestShown] = [fresh, request];
    show(view);
  }
  return true;
}

export const isViewFresh = () => view !== null && Date.now() - answeredAt < STALE_MILLISECONDS;

export async function watch(onView, turnToShow) {
  [show, shownTurn] = [onView, turnToShow];
  // Show "offline" once the view is stale, as on a tablet that has woken and has no Wi-Fi yet.
  setInterval(
    () => Date.now() - answeredAt > STALE_MILLISECONDS && showOffline(true),
    RETRY_MILLISECONDS,
  );
  let isAnswered = false;
  await poll(
    async () => {
      isAnswered = await refresh(true);
    },
    () => (isAnswered ? PAUSE_MILLISECONDS : RETRY_MILLISECONDS),
  );
}

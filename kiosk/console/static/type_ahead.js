// Queues the juror's actions in the slip form, and runs them strictly in order.
//
// Enter picks the highlighted move, so it must wait until the list of moves has arrived. Later
// keystrokes, taps and scans wait behind it. So the same input enters the same slips, however slow
// the network is.

const form = document.querySelector("#slip");
let waiting = [];
let working = null;

export const isWaiting = () => working !== null;

/** Resolves once everything that the juror has done so far has been carried out. */
export const caughtUp = () => working;

/** Runs `action` after those before it. An action may be asynchronous. */
export function inOrder(action) {
  waiting.push(action);
  working ??= Promise.resolve().then(work);
}

/** Drops the queued actions after a slip has failed, since they would end up in another slip. */
export function dropWaitingActions() {
  waiting = [];
}

async function work() {
  form.ariaBusy = "true";
  while (waiting.length) {
    try {
      await waiting.shift()();
    } catch (error) {
      reportError(error);
      dropWaitingActions();
    }
  }
  form.ariaBusy = "false";
  working = null;
}

addEventListener("beforeunload", (event) => {
  if (isWaiting()) event.preventDefault();
});

// Does what a juror does at the slip's form strictly in order.
//
// Some keys mean nothing until the list of moves has come: Enter takes the yellow move. Such a key
// waits for the list, and later keys, taps and scans wait behind it. So the same keys file the same
// slips, however slow the network is.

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

/** For when a slip could not be started: the keys behind it would land in another slip. */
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

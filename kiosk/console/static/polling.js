// The polling loop that every page uses to get updates from the kiosk.

/** What a job returns to end its polling. */
export const STOP = Symbol("stop");

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Runs `job` now, and again after each pause, until it returns STOP. Runs never overlap, so a slow
 * kiosk gets fewer requests. A job that throws is logged and runs again.
 *
 *     poll(async () => show(await ask("/camera/api/live")), 300);
 *
 * `milliseconds` is the pause, or a function that gives it. Polling waits while the page is
 * hidden, unless `whileHidden` is set.
 */
export async function poll(job, milliseconds, { whileHidden = false } = {}) {
  for (;;) {
    if (!whileHidden) await pageIsVisible();
    try {
      if ((await job()) === STOP) return;
    } catch (error) {
      reportError(error);
    }
    await pause(typeof milliseconds === "function" ? milliseconds() : milliseconds);
  }
}

async function pageIsVisible() {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
}

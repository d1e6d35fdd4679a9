// Talking to the kiosk: fetching the view, and sending commands that are safe to repeat.

const POLL_MILLISECONDS = 400;
const PATIENCE_MILLISECONDS = 5000;

const offline = document.querySelector("#offline");
const unanswered = new Map();
let show = () => {};
let shownTurn = () => "";
let polls = 0;

export let view = null;

/** The kiosk's answer as JSON, or null if there is none. */
export async function ask(url, options = {}) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const response = await fetch(url, { ...options, signal });
    if (response.status === 401) {
      location.reload();
      return null;
    }
    const answer = await response.json();
    offline.hidden = true;
    return answer;
  } catch {
    offline.hidden = false;
    return null;
  }
}

export async function refresh() {
  const poll = ++polls;
  const fresh = await ask(`/api/console?turn=${shownTurn()}`);
  // An older answer that arrives last must not replace a newer one.
  if (fresh?.panels && poll === polls) {
    view = fresh;
    show(view);
  }
}

export async function watch(onView, turnToShow) {
  [show, shownTurn] = [onView, turnToShow];
  for (;;) {
    await refresh().catch(console.error);
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}

/** `seen` is the view that the command was meant for. */
export async function send(command, seen = view) {
  if (!seen) return null;
  // A command that got no answer may have been saved all the same, so it keeps its id.
  const key = JSON.stringify([seen.game, command.turn ?? seen.step, command]);
  const id = unanswered.get(key) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unanswered.set(key, id);
  const reply = await ask("/api/commands", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ id, game: seen.game, step: seen.step, command }),
  });
  if (reply) unanswered.delete(key);
  return reply;
}

export function tell(element, reply) {
  element.textContent = reply?.text ?? "";
  element.className = `reply ${reply?.outcome || reply?.answer || ""}`;
}

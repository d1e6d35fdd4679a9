// Requests to the kiosk: queries, and commands that are safe to send twice.

const PATIENCE_MILLISECONDS = 5000;

const REPEAT_MILLISECONDS = 30_000;

// The last command that was sent, if the kiosk has not answered it yet.
let unanswered = null;

export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function showOffline(isOffline) {
  const banner = document.querySelector("#offline");
  if (banner) banner.hidden = !isOffline;
}

/** Fetches JSON from the kiosk. Resolves to null if it does not answer. */
export async function ask(url, options = {}, patience = PATIENCE_MILLISECONDS) {
  try {
    const signal = AbortSignal.timeout(patience);
    const response = await fetch(url, { ...options, signal });
    if (response.status === 401) {
      location.reload();
      return null;
    }
    const answer = await response.json();
    showOffline(false);
    return answer;
  } catch {
    showOffline(true);
    return null;
  }
}

export const post = (url, body) =>
  ask(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

/**
 * Sends a command, with the game and the point in it (`step`) that the page shows. For a repair,
 * `by` has the author and the reason.
 */
export async function send(command, { game, step }, by = null) {
  // A command that got no answer may have been saved all the same. If it is repeated soon, it
  // keeps its id, so that the kiosk does not carry it out twice.
  const key = JSON.stringify([game, command.turn ?? step, command]);
  const isRepeat =
    unanswered?.key === key && performance.now() - unanswered.at < REPEAT_MILLISECONDS;
  const id = isRepeat ? unanswered.id : newId();
  unanswered = { key, id, at: performance.now() };
  const reply = await post("/api/commands", { id, game, step, by, command });
  if (reply && unanswered?.id === id) unanswered = null;
  if (reply?.answer === "doubtful_date") {
    const { askForDate } = await import("/upkeep/static/date_question.js");
    if (await askForDate()) return send(command, { game, step }, by);
  }
  return reply;
}

/** Shows a reply in an element, in the colour of its outcome. Null empties the element. */
export function tell(element, reply) {
  element.textContent = reply?.text ?? "";
  element.className = `reply ${reply?.outcome || reply?.answer || ""}`;
}

// Talking to the kiosk from the camera's pages.

const offline = document.querySelector("#offline");

/** The kiosk's answer as JSON, or null if there is none. */
export async function ask(url, options = {}, seconds = 10) {
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(seconds * 1000) });
    if (response.status === 401) location.reload();
    const answer = await response.json();
    offline.hidden = true;
    return answer;
  } catch {
    offline.hidden = false;
    return null;
  }
}

export async function repeat(job, milliseconds) {
  for (;;) {
    if (!document.hidden) await job().catch(console.error);
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
  }
}

/** Puts a reply on top of a short list of them. */
export function tell(list, reply) {
  const line = document.createElement("p");
  line.textContent = reply.text;
  line.className = `reply ${reply.outcome || reply.answer || ""}`;
  list.prepend(line);
  list.children[6]?.remove();
  return line;
}

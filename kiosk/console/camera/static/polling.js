// What the camera's pages share.
import { pause } from "/static/hall.js";

export async function repeat(job, milliseconds) {
  for (;;) {
    if (!document.hidden) await job().catch(console.error);
    await pause(milliseconds);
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

// The short list of recent replies on the camera's page.

/** Adds a reply at the start of the list, and returns the new element. */
export function addReply(list, reply) {
  const line = document.createElement("p");
  line.textContent = reply.text;
  line.className = `reply ${reply.outcome || reply.answer || ""}`;
  list.prepend(line);
  list.children[6]?.remove();
  return line;
}

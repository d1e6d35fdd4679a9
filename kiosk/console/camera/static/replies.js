// The lists of replies on the camera's pages.

/** Puts a reply on top of a short list of them. */
export function tell(list, reply) {
  const line = document.createElement("p");
  line.textContent = reply.text;
  line.className = `reply ${reply.outcome || reply.answer || ""}`;
  list.prepend(line);
  list.children[6]?.remove();
  return line;
}

// The form for correcting one slip: it shows the whole picture, and the reading as editable text.

export const openEditor = () => document.querySelector(".editor");

export function closeEditor() {
  openEditor()?.remove();
}

/** Opens the form for a strip, with the character of `cell` selected so that typing replaces it. */
export function edit(strip, cell = null) {
  strip.classList.add("out");
  if (!strip.contains(openEditor())) {
    closeEditor();
    strip.append(strip.querySelector("template").content.cloneNode(true));
    const isLow = strip.getBoundingClientRect().top > window.innerHeight / 2;
    openEditor().classList.toggle("above", isLow);
  }
  const input = openEditor().querySelector("input");
  input.focus();
  if (cell) input.setSelectionRange(Number(cell.dataset.start), Number(cell.dataset.end));
  else if (!selectUnread(input)) input.select();
}

/**
 * Selects the first "?" that stands for a box that the camera could not read, and returns whether
 * there is one. A " ?" at the end is skipped: the player wrote it, to ask if the word is valid.
 */
export function selectUnread(input) {
  const at = input.value.replace(/ \?$/, "").indexOf("?");
  if (at >= 0) input.setSelectionRange(at, at + 1);
  return at >= 0;
}

document.addEventListener("input", (event) => {
  if (event.target.closest(".editor") && !event.isComposing) selectUnread(event.target);
});

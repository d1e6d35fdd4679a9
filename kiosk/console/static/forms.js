// Applies to the forms of every page: a form is sent only once, and pasted text is cleaned.

// After this long without an answer, a form may be sent again.
const PATIENCE_MILLISECONDS = 30000;
const INVISIBLE = /\p{Cf}/gu;

const loadsAPage = (form) => form?.getAttribute("method") === "post";

// Listen on the window, so that a page's own script has had the chance to cancel the event.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !loadsAPage(form)) return;
  if (form.classList.contains("sent")) return event.preventDefault();
  form.classList.add("sent");
  setTimeout(() => form.classList.remove("sent"), PATIENCE_MILLISECONDS);
});

// Ignore the second click of a double click on a form's button. The next page may have loaded by
// then, with another button under the pointer.
addEventListener("click", (event) => {
  if (event.detail > 1 && loadsAPage(event.target.closest("button")?.form)) event.preventDefault();
});

// The browser's Back button may bring a page back exactly as it was left, with a form still marked
// as sent. Remove that mark, so that the form can be used again.
addEventListener("pageshow", (event) => {
  if (event.persisted) for (const form of document.forms) form.classList.remove("sent");
});

// Remove invisible characters, such as a soft hyphen, from pasted text. The kiosk removes them too,
// but a page's script reads some fields before they reach the kiosk.
addEventListener(
  "input",
  ({ target, inputType }) => {
    const isPasted = inputType === "insertFromPaste" || inputType === "insertFromDrop";
    if (isPasted && target.value.search(INVISIBLE) >= 0) {
      target.value = target.value.replace(INVISIBLE, "");
    }
  },
  { capture: true },
);

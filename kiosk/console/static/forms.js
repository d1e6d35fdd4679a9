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

// The second click of a double click may land on the next page, where another button has come
// under the pointer.
addEventListener("click", (event) => {
  if (event.detail > 1 && loadsAPage(event.target.closest("button")?.form)) event.preventDefault();
});

// The browser's Back button may bring a page back exactly as it was left.
addEventListener("pageshow", (event) => {
  if (event.persisted) for (const form of document.forms) form.classList.remove("sent");
});

// Text that is copied from a document or a chat often holds a soft hyphen or a direction mark.
// The kiosk drops them too, but some fields are read by a page's script first.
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

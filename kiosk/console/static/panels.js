// Updates a page's server-rendered panels, and maps function keys to their buttons.

import { isAsking } from "./dialogs.js";

const rendered = new Map();

/**
 * Redraws the panels that changed. With `afresh` it redraws all of them, and does not restore their
 * focus, selected value or open sections.
 */
export function drawPanels(panels, afresh = false) {
  for (const [name, html] of Object.entries(panels)) {
    const panel = document.querySelector(`[data-panel=${name}]`);
    if (afresh) panel.innerHTML = html;
    else if (rendered.get(name) !== html) replacePanel(panel, html);
    rendered.set(name, html);
  }
}

/** Replaces a panel's HTML, keeping its selected value, its open sections and the focus. */
function replacePanel(panel, html) {
  const chosen = panel.value ?? "";
  const unfolded = [...panel.querySelectorAll("details")].map((each) => each.open);
  const focused =
    panel !== document.activeElement &&
    panel.contains(document.activeElement) &&
    document.activeElement.outerHTML;
  panel.innerHTML = html;
  for (const [index, details] of panel.querySelectorAll("details").entries())
    details.open = unfolded[index];
  if (panel.querySelector(`option[value="${chosen}"]`)) panel.value = chosen;
  if (focused)
    [...panel.querySelectorAll("a, button, summary")]
      .find((each) => each.outerHTML === focused)
      ?.focus();
}

document.addEventListener("keydown", (event) => {
  if (!/^F[1-48]$/.test(event.key)) return;
  event.preventDefault();
  if (!event.repeat && !isAsking()) document.querySelector(`[data-key=${event.key}]`)?.click();
});

// Lays out the slips to confirm in columns. It shows only those that fit, so that none is confirmed
// without being seen.

const NARROWEST_COLUMN_PIXELS = 520;
const BOTTOM_MARGIN_PIXELS = 8;
// Enter confirms a slip only once it has been on screen this long. Nobody checks faster, so an
// earlier Enter was meant for the previous screen.
const LOOKING_MILLISECONDS = 1200;

function elementOf(html) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return holder.firstElementChild;
}

function stripOf({ id, text, html }) {
  const strip = elementOf(html);
  Object.assign(strip.dataset, { id, text });
  strip.querySelector("image").addEventListener("load", () => {
    setTimeout(() => strip.classList.add("seen"), LOOKING_MILLISECONDS);
  });
  return strip;
}

/** Lays out the stacks. A stack that continues in the next column repeats its heading. */
export function layOut(area, stacks) {
  const count = Math.max(1, Math.floor(area.clientWidth / NARROWEST_COLUMN_PIXELS));
  const columns = Array.from({ length: count }, () => document.createElement("div"));
  area.replaceChildren(...columns);
  window.scrollTo(0, 0);
  const bottom = window.innerHeight - BOTTOM_MARGIN_PIXELS;
  let column = columns.shift();
  for (const { html, strips } of stacks) {
    let stack = column.appendChild(elementOf(html));
    for (const strip of strips.map(stripOf)) {
      stack.append(strip);
      const isAlone = column.querySelectorAll(".strip").length === 1;
      if (isAlone || strip.getBoundingClientRect().bottom <= bottom) continue;
      strip.remove();
      if (!stack.querySelector(".strip")) stack.remove();
      column = columns.shift();
      if (!column) return;
      stack = column.appendChild(elementOf(html));
      stack.append(strip);
    }
  }
}

// Sends photos and scans to the kiosk, one at a time.

import { ask } from "/static/hall.js";
import { tell } from "./replies.js";

// A little more than the kiosk gives one file.
const PATIENCE_MILLISECONDS = 660_000;

const chooser = document.querySelector("#upload");
const replies = document.querySelector("#uploaded");

chooser.addEventListener("change", async () => {
  chooser.disabled = true;
  for (const file of chooser.files) {
    const busy = tell(replies, { text: chooser.dataset.busy });
    const url = `/camera/api/upload?name=${encodeURIComponent(file.name)}`;
    const reply = await ask(url, { method: "POST", body: file }, PATIENCE_MILLISECONDS);
    busy.remove();
    const silence = { text: `${file.name}: ${document.querySelector("#offline").textContent}` };
    tell(replies, reply ?? { ...silence, answer: "refused" });
  }
  chooser.value = "";
  chooser.disabled = false;
});

// Sends photos and scans to the kiosk, one at a time.

import { ask } from "/static/hall.js";
import { addReply } from "./replies.js";

// The time-out for an upload, a little longer than the kiosk's own limit for reading a file.
const PATIENCE_MILLISECONDS = 660_000;

const chooser = document.querySelector("#upload");
const replies = document.querySelector("#uploaded");

chooser.addEventListener("change", async () => {
  chooser.disabled = true;
  for (const file of chooser.files) {
    const busy = addReply(replies, { text: chooser.dataset.busy });
    const url = `/camera/api/upload?name=${encodeURIComponent(file.name)}`;
    const reply = await ask(url, { method: "POST", body: file }, PATIENCE_MILLISECONDS);
    busy.remove();
    const silence = { text: `${file.name}: ${document.querySelector("#offline").textContent}` };
    addReply(replies, reply ?? { ...silence, answer: "refused" });
  }
  chooser.value = "";
  chooser.disabled = false;
});

// Sends photos and scans to the kiosk, one at a time.

import { ask, tell } from "./asking.js";

const chooser = document.querySelector("#upload");
const replies = document.querySelector("#uploaded");

chooser.addEventListener("change", async () => {
  chooser.disabled = true;
  for (const file of chooser.files) {
    const busy = tell(replies, { text: chooser.dataset.busy });
    const url = `/camera/api/upload?name=${encodeURIComponent(file.name)}`;
    const reply = await ask(url, { method: "POST", body: file }, 660);
    busy.remove();
    const silence = { text: `${file.name}: ${document.querySelector("#offline").textContent}` };
    tell(replies, reply ?? { ...silence, answer: "refused" });
  }
  chooser.value = "";
  chooser.disabled = false;
});

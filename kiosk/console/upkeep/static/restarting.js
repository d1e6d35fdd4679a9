// Once the kiosk has started again, goes to the page that says what was restored.

import { poll, STOP } from "/static/polling.js";

const before = document.getElementById("restarting").dataset.run;

poll(async () => {
  const answer = await fetch("/upkeep/api/run").then((got) => got.json(), () => null);
  if (!answer || answer.run_id === before) return;
  location.replace("/upkeep/backups?restored");
  return STOP;
}, 700);

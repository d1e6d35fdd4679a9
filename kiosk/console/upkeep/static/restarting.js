// Goes to the desk once the kiosk has started again.

import { poll, STOP } from "/static/polling.js";

const before = document.getElementById("restarting").dataset.run;

poll(async () => {
  const answer = await fetch("/upkeep/api/run").then((got) => got.json(), () => null);
  if (!answer || answer.run_id === before) return;
  location.replace("/");
  return STOP;
}, 700);

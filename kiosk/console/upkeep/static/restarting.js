// Goes to the desk once the kiosk has started again.

const before = document.getElementById("restarting").dataset.run;

setInterval(async () => {
  const answer = await fetch("/upkeep/api/run").then((got) => got.json(), () => null);
  if (answer && answer.run_id !== before) location.replace("/");
}, 700);

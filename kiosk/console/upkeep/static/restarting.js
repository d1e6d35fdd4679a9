// Goes to the desk once the kiosk has started again.

const before = document.getElementById("restarting").dataset.life;

setInterval(async () => {
  const answer = await fetch("/upkeep/api/life").then((got) => got.json(), () => null);
  if (answer && answer.life !== before) location.replace("/");
}, 700);

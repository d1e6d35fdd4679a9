// Refreshes the health report, and runs the self-test.

import { poll } from "/static/polling.js";

const byId = (id) => document.getElementById(id);
const post = (path) => fetch(`/upkeep/api/${path}`, { method: "POST" });
const shown = {};

function show(id, html) {
  // Replace a panel only if it changed, or a screen reader would read it out again.
  if (shown[id] !== html) byId(id).innerHTML = shown[id] = html;
}

async function look() {
  try {
    const response = await fetch("/upkeep/api/health");
    if (response.status === 401) return location.reload();
    const health = await response.json();
    show("findings", health.findings);
    show("sounds", health.sounds);
    show("heard", health.heard);
    byId("start").hidden = health.testing;
    byId("test").hidden = !health.testing;
    const camera = byId("camera");
    camera.hidden = !(health.testing && health.camera);
    if (!camera.hidden && camera.complete) camera.src = `/camera/view.jpg?${Date.now()}`;
    byId("lost").hidden = response.ok;
  } catch {
    byId("lost").hidden = false;
  }
}

async function ask(path) {
  try {
    const response = await post(path);
    byId("answer").textContent = (await response.json()).text;
    byId("answer").className = `reply ${response.ok ? "valid" : "refused"}`;
  } catch {
    byId("lost").hidden = false;
  }
  await look();
}

// Listen on the document, since the buttons for the sound outputs are added and removed.
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-post]");
  if (button) ask(button.dataset.post);
});
addEventListener("pagehide", () => {
  if (!byId("test").hidden) navigator.sendBeacon("/upkeep/api/self-test/stop");
});

// Send a heartbeat while the self-test is on screen. Without one, the test ends by itself.
poll(() => {
  if (!byId("test").hidden) navigator.sendBeacon("/upkeep/api/self-test/keep");
}, 1000);

poll(look, () => (byId("test").hidden ? 2000 : 300));

// Shows the camera's live picture with the slips outlined, and the gauges on the set-up page.

import { ask } from "/static/hall.js";
import { poll } from "/static/polling.js";

const live = document.querySelector("#live");
const picture = live.querySelector("img");
const aid = document.querySelector("#aid");

poll(async () => {
  const state = await ask("/camera/api/live");
  if (!state?.text) return;
  if (state.has_picture) {
    picture.src = `/camera/view.jpg?${Date.now()}`;
    await picture.decode().catch(() => {});
  }
  live.hidden = !state.has_picture;
  live.querySelector("svg").innerHTML = state.outlines;
  document.querySelector("#caption").textContent = state.text;
  if (aid) aid.innerHTML = state.aid;
}, 300);

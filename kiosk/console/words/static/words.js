// Sends a list with a progress bar, and asks before anything is thrown away.

import { poll, STOP } from "/static/polling.js";

// How much of the bar is for sending; the rest is for reading.
const SENDING = 0.25;
const POLL_MS = 300;

// Gives the kiosk's JSON, or null if it does not answer.
function ask(method, url, body, onProgress) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    request.responseType = "json";
    request.timeout = body ? 0 : 20000;
    request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    request.onloadend = () => resolve(request.response);
    request.send(body);
  });
}

const isRunning = (job) => job && !job.text && !job.problem && !job.list_name;

async function upload(form) {
  const [bar, reply, button] = ["progress", ".reply", "button"].map((s) => form.querySelector(s));
  [bar.value, bar.hidden, reply.hidden, button.disabled] = [0, false, true, true];
  let job = await ask("POST", form.action, new FormData(form), (done) => {
    bar.value = SENDING * done;
  });
  await poll(async () => {
    if (isRunning(job)) job = await ask("GET", "/words/api/job");
    if (!isRunning(job)) return STOP;
    bar.value = SENDING + (1 - SENDING) * job.done;
  }, POLL_MS);
  [bar.hidden, button.disabled] = [true, false];
  if (job?.list_name) {
    location.assign(`/words/lists/${encodeURIComponent(job.list_name)}`);
  } else {
    reply.textContent = job?.text || job?.problem || reply.dataset.silence;
    reply.hidden = false;
    reply.scrollIntoView({ block: "nearest" });
  }
}

function replacesAList(form) {
  const typed = form.elements.name?.value.trim() ?? "";
  const same = (name) => name.localeCompare(typed, "nl", { sensitivity: "base" }) === 0;
  return JSON.parse(form.dataset.names ?? "[]").some(same);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if ("upload" in form.dataset) {
    event.preventDefault();
    if (!replacesAList(form) || confirm(form.dataset.replace)) upload(form);
  } else if (form.dataset.question && !confirm(form.dataset.question)) {
    event.preventDefault();
  }
});

for (const button of document.querySelectorAll("[data-change]")) {
  button.addEventListener("click", () => {
    const { word, ruling, by } = document.querySelector("form[action='/words/rulings']").elements;
    [word.value, ruling.value] = [button.dataset.change, button.dataset.to];
    by.focus();
  });
}

document.querySelector("input[name=text]")?.select();

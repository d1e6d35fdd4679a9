// The script of the word pages: uploads with a progress bar, confirmations, and keyboard shortcuts.

import { poll, STOP } from "/static/polling.js";

// The fraction of the progress bar that is for uploading. The rest is for reading the list.
const SENDING = 0.25;
const POLL_MS = 300;

// Sends a request, and resolves to the kiosk's JSON, or to null if it does not answer.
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

// If the kiosk refused to start the import, its answer has only the reason, in `text`.
const isRunning = (job) => job && !job.text && !job.problem && !job.list_name;

async function upload(form, isAnyway) {
  const bar = form.querySelector("progress");
  const reply = form.querySelector(".reply");
  const button = form.querySelector("button.main");
  const fields = new FormData(form);
  if (isAnyway) fields.set("anyway", "yes");
  bar.value = 0;
  bar.hidden = false;
  reply.hidden = form.elements.anyway.hidden = button.disabled = true;
  let job = await ask("POST", form.action, fields, (done) => {
    bar.value = SENDING * done;
  });
  await poll(async () => {
    if (isRunning(job)) job = await ask("GET", "/words/api/job");
    if (!isRunning(job)) return STOP;
    bar.value = SENDING + (1 - SENDING) * job.done;
  }, POLL_MS);
  bar.hidden = true;
  button.disabled = false;
  if (job?.list_name) {
    location.assign(`/words/lists/${encodeURIComponent(job.list_name)}`);
  } else {
    reply.textContent = job?.text || job?.problem || reply.dataset.silence;
    reply.hidden = false;
    form.elements.anyway.hidden = !job?.may_go_on;
    form.scrollIntoView({ block: "end" });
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
    const isAnyway = event.submitter?.name === "anyway";
    if (isAnyway || !replacesAList(form) || confirm(form.dataset.replace)) upload(form, isAnyway);
  } else if (form.dataset.question && !confirm(form.dataset.question)) {
    event.preventDefault();
  }
});

// Hide "Go on anyway" once the form changes, since it applied to the previous file and options.
for (const form of document.querySelectorAll("[data-upload]")) {
  form.addEventListener("input", () => {
    form.elements.anyway.hidden = true;
  });
}

document.addEventListener("keydown", (event) => {
  const button = [...document.querySelectorAll(".words [aria-keyshortcuts]")].find(
    (each) => each.ariaKeyShortcuts === event.key,
  );
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

for (const button of document.querySelectorAll("[data-change]")) {
  button.addEventListener("click", () => {
    const { word, ruling, by } = document.querySelector("form[action='/words/rulings']").elements;
    [word.value, ruling.value] = [button.dataset.change, button.dataset.to];
    by.focus();
  });
}

document.querySelector("input[name=text]")?.select();

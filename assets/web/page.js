// What the app asks of the page. src/platform/browser calls these functions by name.

import { events, send, wake } from "./events.js";
import { sendKey } from "./keyboard.js";

const DRAFT = "shadowgap.draft";
let mostFileBytes, timer, hasDraft, wantsFullscreen;
// Held here, or it could be collected as garbage before a file has been chosen.
let picker;

const address = (fragment) => location.href.split("#")[0] + (fragment && `#${fragment}`);

export function start(fileBytes) {
  mostFileBytes = fileBytes;
  const fragment = location.hash.slice(1);
  let draft = null;
  try {
    draft = JSON.parse(sessionStorage.getItem(DRAFT));
  } catch {
    // Storage is turned off, which the app reports when it reads the progress.
  }
  return { fragment, draft, languages: navigator.languages, observed: "shadowgapReport" in window };
}

export const takeEvents = () => events.splice(0);
export const report = (state) => (window.shadowgapReport = state);
export const setTitle = (title) => (document.title = title);
export const pushAddress = (fragment) => history.pushState(null, "", address(fragment));
export const replaceAddress = (fragment) => history.replaceState(null, "", address(fragment));
export const stored = (key) => localStorage.getItem(key);

export function store(key, text) {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

export function nextFrameIn(milliseconds) {
  document.querySelector("#loading")?.remove();
  clearTimeout(timer);
  if (milliseconds === 0) wake();
  else if (milliseconds !== null) timer = setTimeout(wake, milliseconds);
}

// Session storage belongs to one tab, and comes back with it after a reload or a crash.
export function keepDraft(draft) {
  hasDraft = draft !== null;
  sessionStorage.setItem(DRAFT, JSON.stringify(draft));
}

export function setFullscreen(on) {
  wantsFullscreen = on;
  // A browser may refuse, and the app then presents within the tab.
  if (on) document.documentElement.requestFullscreen().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

export async function fetchFont(name) {
  try {
    const response = await fetch(name);
    if (!response.ok) throw new Error(response.statusText);
    send({ Font: { found: true } }, await response.arrayBuffer());
  } catch {
    send({ Font: { found: false } });
  }
}

export function pickFile(accept) {
  picker = Object.assign(document.createElement("input"), { type: "file", accept });
  picker.onchange = (event) => open(event.target.files[0]);
  picker.oncancel = () => send("NothingPicked");
  picker.click();
}

// One byte past the limit is enough to refuse a file.
export async function open(file) {
  try {
    send({ File: file.name }, await file.slice(0, mostFileBytes + 1).arrayBuffer());
  } catch {
    send("NothingPicked");
  }
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const copyLink = (fragment) => copy(address(fragment));

// A page served without HTTPS has no clipboard, so the text is shown to be copied by hand.
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("", text);
  }
}

addEventListener("hashchange", () => send({ Navigated: location.hash.slice(1) }));
addEventListener("beforeunload", (event) => hasDraft && event.preventDefault());

// The browser keeps to itself the Escape that ends full screen.
document.addEventListener("fullscreenchange", () => {
  if (document.fullscreenElement || !wantsFullscreen) return;
  for (const pressed of [true, false]) sendKey(["Escape", "Escape"], pressed);
});

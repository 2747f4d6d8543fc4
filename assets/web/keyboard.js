// Replaces gl.js's keyboard, which goes by where a key is instead of what it says, and lacks Cmd.

import { send } from "./events.js";

// With Ctrl or Cmd, any other key is left to the browser. V comes back as a paste event.
const SHORTCUTS = new Set("acdosxyz+-=0");
// A key is released under the name it was pressed by, even if Shift has changed since.
const held = new Map();

const isCharacter = (event) => [...event.key].length === 1;
// What AltGr, or a Mac's Option, may have typed.
const isSign = (event) => isCharacter(event) && !/[a-z0-9]/i.test(event.key);

function sendModifiers(event) {
  // Windows takes Ctrl with Alt for AltGr, and not every browser says so.
  const plain =
    !event.getModifierState("AltGraph") && !(event.ctrlKey && event.altKey && isSign(event));
  const [alt, ctrl] = [plain && event.altKey, plain && event.ctrlKey];
  send({ Modifiers: { alt, ctrl, shift: event.shiftKey, cmd: event.metaKey } });
  return { alt, command: ctrl || event.metaKey };
}

function sendKey(names, pressed, repeat = false) {
  send({ Key: { names, pressed, repeat } });
}

function press(event) {
  const { alt, command } = sendModifiers(event);
  const forBrowser = isCharacter(event)
    ? command && !SHORTCUTS.has(event.key.toLowerCase())
    : ["F11", "F12", "Dead"].includes(event.key);
  if (forBrowser) return;
  const isShortcut = alt && !isSign(event);
  if (!isShortcut) event.preventDefault();
  held.set(event.code, [event.key, event.code.replace(/^Key/, "")]);
  if (isCharacter(event) && !isShortcut) send({ Text: event.key });
  sendKey(held.get(event.code), true, event.repeat);
}

function release(event) {
  sendModifiers(event);
  if (held.has(event.code)) sendKey(held.get(event.code), false);
  held.delete(event.code);
}

export function takeOverKeyboard() {
  canvas.onkeydown = canvas.onkeyup = canvas.onkeypress = null;
  addEventListener("keydown", press);
  addEventListener("keyup", release);
  addEventListener("paste", (event) => {
    send({ Paste: event.clipboardData.getData("text").toWellFormed() });
  });
}

// Loads the app, connects it to the page, and mends what gl.js gets wrong.

import { eventBytes, wake } from "./events.js";
import { takeOverKeyboard } from "./keyboard.js";
import * as page from "./page.js";
import cannotStart from "./words.js";

function call(name, json) {
  try {
    return { Ok: page[name](...JSON.parse(json)) ?? null };
  } catch (error) {
    return { Err: error.name };
  }
}

function connect() {
  register_plugins(plugins);
  Object.assign(importObject.env, {
    shadowgap_call: (name, json) =>
      js_object(JSON.stringify(call(consume_js_object(name), consume_js_object(json)))),
    shadowgap_take_bytes: () => js_object(eventBytes.shift()),
    shadowgap_download: (name, bytes) =>
      page.download(consume_js_object(name), consume_js_object(bytes)),
    // gl.js would copy this only at the next Ctrl+C.
    sapp_set_clipboard: (text, length) => page.copy(UTF8ToString(text, length)),
    // macroquad releases the pointer every frame, by a function that tablets lack.
    sapp_set_cursor_grab: () => {},
  });
}

function listen() {
  takeOverKeyboard();
  // With the pointer captured, a drag goes on outside the page.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const name of ["focus", "blur"]) addEventListener(name, wake);
  window.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length > 0) page.open(event.dataTransfer.files[0]);
  };
  canvas.focus();
}

function explainFailure() {
  const codes = navigator.languages.map((language) => language.split("-")[0]);
  const lang = codes.find((code) => code in cannotStart) ?? "en";
  const text = Object.assign(document.createElement("p"), { lang, textContent: cannotStart[lang] });
  document.querySelector("progress").replaceWith(text);
}

try {
  connect();
  // Not by streaming, which fails on hosts that do not know the file's media type.
  const bytes = await (await fetch("shadowgap.wasm")).arrayBuffer();
  const { exports } = (await WebAssembly.instantiate(bytes, importObject)).instance;
  Object.assign(globalThis, { wasm_memory: exports.memory, wasm_exports: exports });
  init_plugins(plugins);
  exports.main();
  listen();
} catch (error) {
  explainFailure();
  throw error;
}

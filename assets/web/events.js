// What has happened in the page since the last frame. `Event` in src/platform/browser reads it.

export const events = [];
export const eventBytes = [];

export function wake() {
  if (globalThis.wasm_exports) importObject.env.sapp_schedule_update();
}

export function send(event, bytes) {
  events.push(event);
  if (bytes) eventBytes.push(new Uint8Array(bytes));
  wake();
}

// Loads a student's JavaScript and calls its functions, in QuickJS or in a Worker.
// It speaks the lines of JSON that src/grade/protocol.rs reads.

/**
 * @typedef {object} Host
 * @property {(script: string) => void} evaluate Runs a classic script, named your-code.js.
 * @property {(line: string) => void} send Takes a line of JSON, which has no line break.
 */

/**
 * @param {Host} host
 * @returns {{load: (source: string) => void, call: (request: string) => void}}
 */
// eslint-disable-next-line no-unused-vars
function shadowgapHarness(host) {
  "use strict";
  const { evaluate, send } = host;
  // The student's program shares the global scope, and may use these names.
  const { Array, Error, JSON, Map, Math, Number, Object, Set, String, Symbol } = globalThis;
  const globalEval = eval;
  const LONGEST_TEXT = 300;
  const VECTOR_NAMES = /^(vec|vector|point)_?(2d?)?$/i;

  class Vector {
    constructor(x = 0, y = 0) {
      this.x = x;
      this.y = y;
    }
    get 0() { return this.x; }
    get 1() { return this.y; }
    [Symbol.iterator]() { return [this.x, this.y].values(); }
    toString() { return `(${this.x}, ${this.y})`; }
    /** @param {Vector} other */
    add(other) { return new Given(this.x + other.x, this.y + other.y); }
    /** @param {Vector} other */
    sub(other) { return new Given(this.x - other.x, this.y - other.y); }
    /** @param {number} factor */
    scale(factor) { return new Given(this.x * factor, this.y * factor); }
    /** @param {Vector} other */
    dot(other) { return this.x * other.x + this.y * other.y; }
    /** @param {Vector} other */
    cross(other) { return this.x * other.y - this.y * other.x; }
    length() { return Math.hypot(this.x, this.y); }
  }

  /** The class of the vectors that the student's functions are given. */
  let Given = Vector;
  /** @type {Map<string, Function>} */
  const functions = new Map();
  let lineCount = 0;

  /** @param {object} message */
  const say = (message) => send(JSON.stringify(message));

  /** Half of a surrogate pair is not valid JSON text. @param {string} text */
  const whole = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");

  /** @param {unknown} value @returns {string} */
  function shown(value) {
    try {
      const isData = typeof value === "object" && !(value instanceof Error);
      return isData ? JSON.stringify(value) ?? "undefined" : String(value);
    } catch {
      return Object.prototype.toString.call(value);
    }
  }

  /** What a program written for Node.js or a web page expects to find. */
  function furnishGlobals() {
    const write = (/** @type {unknown} */ text) => say({ printed: whole(shown(text)) });
    const log = (/** @type {unknown[]} */ ...values) => write(`${values.map(shown).join(" ")}\n`);
    const assert = (/** @type {unknown} */ holds, /** @type {unknown[]} */ ...values) =>
      holds || log("Assertion failed:", ...values);
    const exit = (code = 0) => {
      say({ exited: Number(code) | 0 });
      throw new Error("process.exit");
    };
    const require = (/** @type {string} */ name) => {
      throw new Error(`"${name}" cannot be imported: only this one file is loaded`);
    };
    const module = { exports: {} };
    const globals = {
      Vector, module, require, exports: module.exports, alert: log, prompt: () => null,
      console: new Proxy({ assert }, { get: (own, name) => (name === "assert" ? own.assert : log) }),
      process: { argv: [], env: {}, exit, stdout: { write }, stderr: { write } },
    };
    for (const [name, value] of Object.entries(globals)) {
      Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    }
  }

  /** A module as a script, with every line where it was. @param {string} source */
  function asScript(source) {
    const lineBreaks = (/** @type {string} */ text) => text.replace(/[^\n]/g, "");
    return source
      .replace(/^[ \t]*import\b[\w\s{},*$]*(["'].*["'])/gm, (all, name) => `require(${name})${lineBreaks(all)}`)
      .replace(/(?<=^[ \t]*|[;}][ \t]*)export\s*\{[^}]*\}/gm, lineBreaks)
      .replace(/\bexport (default )?(?=\s*(async|function|class|const|let|var)\b(?!\s*\())/g, "")
      .replace(/^[ \t]*export default\b/gm, "module.exports =")
      .replace(/\bimport\.meta\b/g, "process.env");
  }

  /** Only `eval` sees what a script declares with `const`. @param {string} name */
  function globalNamed(name) {
    try {
      return name === "debugger" || name === "this" ? undefined : globalEval(name);
    } catch {
      return undefined;
    }
  }

  /** @param {string} name @param {any} value @param {unknown} owner */
  function note(name, value, owner) {
    if (typeof value !== "function" || functions.has(name)) return;
    const text = String(value);
    if (/^class\b/.test(text)) return;
    const parameters = text.slice(0, text.search(/\)|=>/));
    const takesMore = /=|\.\.\./.test(parameters) || /\barguments\b/.test(text);
    const limits = { least: value.length, most: takesMore ? undefined : value.length };
    functions.set(name, Object.assign(value.bind(owner), limits));
  }

  /** Their own class has the methods that their code calls. It gains ours. @param {any} Own */
  function adoptVector(Own) {
    try {
      const probe = new Own(0.5, -2);
      if (Own === Vector || probe.x !== 0.5 || probe.y !== -2) return;
      const ours = Object.getOwnPropertyDescriptors(Vector.prototype);
      for (const name of Reflect.ownKeys(ours)) {
        if (!(name in probe)) Object.defineProperty(Own.prototype, name, Reflect.get(ours, name));
      }
      Given = Own;
    } catch {
      // It is some other kind of thing.
    }
  }

  /** @param {string} source */
  function load(source) {
    lineCount = source.trimEnd().split("\n").length;
    furnishGlobals();
    const names = [...new Set(source.match(/[\p{ID_Start}$_][\p{ID_Continue}$]*/gu))];
    const before = names.map(globalNamed);
    try {
      evaluate(`${asScript(source)}\n//# sourceURL=your-code.js`);
    } catch (error) {
      return say(failure(error));
    }
    const declared = names
      .map((name) => ({ name, value: globalNamed(name) }))
      .filter(({ value }, index) => value && value !== before[index]);
    for (const { name, value } of declared) {
      note(name, value, undefined);
      if (Given === Vector && VECTOR_NAMES.test(name)) adoptVector(value);
    }
    // Exports, static methods, and the members of an object that serves as a namespace.
    for (const owner of [globalNamed("module")?.exports, ...declared.map(({ value }) => value)]) {
      if (Object(owner) !== owner || Symbol.iterator in owner) continue;
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
        note(name, value, owner);
      }
    }
    const described = (/** @type {[string, any]} */ [name, { least, most }]) => ({ name, least, most });
    say({ functions: [...functions].map(described) });
  }

  /** @param {any} error */
  function failure(error) {
    // QuickJS throws null when it has no memory left for an error.
    if (error === null) return { out_of_memory: true };
    const text = whole(shown(error).slice(0, LONGEST_TEXT)).replace(/token in expression: ''$/, "end of input");
    const lines = [...String(error?.stack).matchAll(/your-code\.js:(\d+)/g)].map((frame) => Number(frame[1]));
    const found = lines[0] ?? error?.lineNumber;
    const line = found ? Math.min(Number(found), lineCount) : undefined;
    if (/^InternalError: (out of memory|string too long)/.test(text)) return { out_of_memory: true };
    const tooDeep = /call stack size|too much recursion/.test(text);
    // The stack of so deep a call is cut short.
    const caller = lines.length > 1 && !tooDeep ? lines.pop() : undefined;
    return { threw: text, line, called_from: caller, too_deep: tooDeep };
  }

  /** @param {any} value @returns {unknown} */
  function argument(value) {
    if (typeof value === "number") return value;
    return typeof value[0] === "number" ? new Given(value[0], value[1]) : value.map(argument);
  }

  /** @param {any} value */
  function returned(value) {
    const number = (/** @type {number} */ n) => (Number.isFinite(n) ? n : String(n));
    if (value === undefined || value === null) return null;
    if (typeof value === "boolean") return value;
    if (typeof value === "number") return number(value);
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    const pair = isList ? Array.from(/** @type {any} */ (value)) : [value.x ?? value.min, value.y ?? value.max];
    if (pair.length === 2 && pair.every((part) => typeof part === "number")) return pair.map(number);
    const text = typeof value === "string" ? JSON.stringify(value) : shown(value);
    return whole((value instanceof Promise ? "Promise" : text).slice(0, LONGEST_TEXT));
  }

  /** @param {string} request */
  function call(request) {
    const { function: name, arguments: values } = JSON.parse(request);
    let reply;
    try {
      reply = { returned: returned(functions.get(name)?.(...values.map(argument))) };
    } catch (error) {
      reply = failure(error);
    }
    say(reply);
  }

  return { load, call };
}

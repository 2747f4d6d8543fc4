// Starts and ends students' programs, a Worker each. src/platform/browser/program.rs drives them.

import { wake } from "./events.js";
import { forgetRuntime, runtime, startWorker } from "./runtimes.js";

/**
 * @typedef {object} News What a program has done since it was last read.
 * @property {string[]} lines
 * @property {boolean} hasBegun Whether the student's code has started to run.
 * @property {"NoRuntime" | "OutOfMemory" | "RecursedTooDeep" | {Exited: number?} | null} end
 */

/** @type {Map<number, {news: News, worker?: Worker, isPaused?: boolean}>} */
const programs = new Map();

/**
 * @param {number} run
 * @param {"js" | "py"} language
 * @param {string} source
 * @param {number} flood The bytes that one call may print.
 */
export function startProgram(run, language, source, flood) {
  const program = { news: { lines: [], hasBegun: false, end: null } };
  programs.set(run, program);

  function hear({ lines, isPaused, ...state }) {
    // Lines alone can wait for the app's next look, since needless frames slow the program.
    if (lines) return program.news.lines.push(...lines);
    Object.assign(program.news, state);
    program.isPaused ||= isPaused;
    if (state.end === "NoRuntime") forgetRuntime(language);
    wake();
  }

  runtime(language)
    .then((files) => {
      if (programs.has(run)) program.worker = startWorker({ language, files, source, flood }, hear);
    })
    .catch(() => hear({ end: "NoRuntime" }));
}

/** @param {number} run @param {string} requests */
export const writeToProgram = (run, requests) => programs.get(run).worker.postMessage({ requests });

/** @param {number} run @returns {News} */
export function readProgram(run) {
  const program = programs.get(run);
  if (program.isPaused) program.worker.postMessage({ resume: true });
  program.isPaused = false;
  return { ...program.news, lines: program.news.lines.splice(0) };
}

/** @param {number} run */
export function stopProgram(run) {
  programs.get(run).worker?.terminate();
  programs.delete(run);
}

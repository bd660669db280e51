"use strict";

/**
 * A step: its time; the lists of screen rows and of data rows; the caption's piece; the list of the
 * two calls; the list of lit lines; the pair to follow; and 1 once the programs differ.
 *
 * A list holds numbers of pieces. The list of lit lines holds threes: a pair of functions, then its
 * C row and its Rust row, counted from 1, with 0 for none.
 * @typedef {[number, number, number, number, number, number, number, number]} Step
 * @typedef {{columns: number, rows: number, opening: number, lists: number[][], steps: Step[]}} Run
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @type {Run} */
const run = JSON.parse(element("recorded", HTMLScriptElement).text);
const pieces = Array.from(element("pieces", HTMLTemplateElement).content.children);
const pairs = Array.from(element("pairs", HTMLElement).children);
const slider = element("slider", HTMLInputElement);
const chooser = element("function", HTMLSelectElement);
const runButton = element("run", HTMLButtonElement);
const current = element("current", HTMLElement);
const last = run.steps.length - 1;

let step = 0;
let shownPair = -1;
/** The timer of the next step, or 0 when it is not running. */
let timer = 0;

/**
 * @param {string} id
 * @param {number[]} numbers
 */
function fill(id, numbers) {
  element(id, HTMLElement).replaceChildren(...numbers.map((number) => pieces[number].cloneNode(true)));
}

/**
 * @param {number} pair
 * @param {number[]} lit
 */
function showPair(pair, lit) {
  if (pair !== shownPair) current.replaceChildren(pairs[pair].cloneNode(true));
  shownPair = pair;
  const code = current.querySelector(".code");
  if (!code) return;
  code.querySelectorAll(".lit").forEach((line) => line.classList.remove("lit"));
  const at = lit.findIndex((number, index) => index % 3 === 0 && number === pair);
  (at < 0 ? [] : lit.slice(at + 1, at + 3)).forEach((row, side) => {
    const line = code.children[(side * code.children.length) / 2 + row];
    if (row === 0 || !(line instanceof HTMLElement)) return;
    line.classList.add("lit");
    const below = line.offsetTop + 2 * line.offsetHeight - code.clientHeight;
    code.scrollTop = Math.min(Math.max(code.scrollTop, below), line.offsetTop - line.offsetHeight);
  });
}

/** @param {number} wanted */
function show(wanted) {
  step = Math.min(Math.max(wanted, 0), last);
  const [now, screen, data, caption, calls, lit, followed, differs] = run.steps[step];
  fill("screen", run.lists[screen]);
  fill("data", run.lists[data]);
  fill("caption", [caption]);
  fill("calls", run.lists[calls]);
  // While it runs, a page that kept changing could not be read.
  const automatic = timer ? shownPair : followed;
  showPair(chooser.selectedIndex > 0 ? chooser.selectedIndex - 1 : automatic, run.lists[lit]);
  const position = element("position", HTMLElement);
  position.textContent = `step ${step + 1} of ${last + 1}, ${now} ms${differs ? ", they differ" : ""}`;
  position.className = differs ? "differs" : "";
  slider.valueAsNumber = step;
  slider.setAttribute("aria-valuetext", position.textContent);
}

/**
 * The first and the last of the steps that happen at the same time as `at`.
 * @param {number} at
 * @returns {[number, number]}
 */
function moveOf(at) {
  let first = Math.min(at, last);
  let end = first;
  while (first > 0 && run.steps[first - 1][0] === run.steps[end][0]) first--;
  while (end < last && run.steps[end + 1][0] === run.steps[first][0]) end++;
  return [first, end];
}

/** @param {number} wanted */
function pauseAt(wanted) {
  clearTimeout(timer);
  timer = 0;
  runButton.textContent = "Run";
  show(wanted);
}

/** Spreads a move's steps over the time that it takes in the game. */
function runOn() {
  const [first, end] = moveOf(step);
  const duration = Math.min(Math.max(run.steps[Math.min(end + 1, last)][0] - run.steps[end][0], 20), 1000);
  const count = end - first + 1;
  const atOnce = Math.ceil((20 * count) / duration);
  runButton.textContent = "Stop";
  timer = window.setTimeout(() => {
    if (step + atOnce >= last) return pauseAt(last);
    show(step + atOnce);
    runOn();
  }, (duration * atOnce) / count);
}

/** @type {Record<string, () => void>} */
const actions = {
  "back-move": () => pauseAt(moveOf(step)[0] - 1),
  back: () => pauseAt(step - 1),
  run: () => (timer ? pauseAt(step) : runOn()),
  next: () => pauseAt(step + 1),
  "next-move": () => pauseAt(moveOf(step + 1)[1]),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  /** @type {Record<string, string | false>} */
  const keys = {
    ArrowLeft: "back",
    ArrowRight: "next",
    " ": !(event.target instanceof HTMLButtonElement) && "run",
    PageUp: event.target === slider && "back-move",
    PageDown: event.target === slider && "next-move",
  };
  const action = keys[event.key];
  if (!action || event.target === chooser || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[action]();
}

Object.entries(actions).forEach(([id, action]) => element(id, HTMLElement).addEventListener("click", action));
document.addEventListener("keydown", onKey);
slider.addEventListener("input", () => pauseAt(slider.valueAsNumber));
chooser.addEventListener("change", () => show(step));
slider.max = String(last);
element("screen", HTMLElement).style.cssText = `--columns: ${run.columns}; --rows: ${run.rows}`;
element("player", HTMLElement).hidden = false;
show(run.opening);

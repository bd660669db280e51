"use strict";

/**
 * The run as `film.rs` writes it. All markup is in the template of pieces, and a list holds numbers
 * of pieces. The list of lit lines holds threes: a pair of functions, then its C row and its Rust
 * row, counted from 1, with 0 for none.
 *
 * A step is its time; the lists of the C's screen, the Rust's screen, the data, the caption, the two
 * calls and the lit lines; the pair to follow; the pair to show while it runs; and the list of the
 * C's statements that follow it.
 *
 * A statement is a list too: those of its caption, its calls and its lit lines; its pair; and the
 * slot of the ring that it looks at, counted from 1.
 * @typedef {{skipped: number, opening: number, different: number, blamed: number,
 *   lists: number[][], steps: number[][]}} Film
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {string} id */
const element = (id) => typed(id, HTMLElement);

/** @type {Film} */
const film = JSON.parse(typed("recorded", HTMLScriptElement).text);
/** Each step, whose `line` is 0, and then its statements. */
const moments = film.steps.flatMap(([now, c, rust, data, caption, calls, lit, followed, steady, statements], index) => {
  const shown = { now, c, rust, data, caption, calls, lit, followed, steady };
  const step = { ...shown, step: film.skipped + index + 1, line: 0, slot: 0 };
  const later = film.lists[statements].map((statement, before) => {
    const [caption, calls, lit, followed, slot] = film.lists[statement];
    return { ...step, line: before + 1, slot, now: film.steps[index + 1]?.[0] ?? now, caption, calls, lit, followed };
  });
  return [step, ...later];
});
/** Where each step is among the moments. */
const steps = moments.flatMap((moment, index) => (moment.line ? [] : [index]));
const last = moments.length - 1;
const pieces = Array.from(typed("pieces", HTMLTemplateElement).content.children);
const pairs = Array.from(element("pairs").children);
const tasks = Array.from(document.querySelectorAll("li"));
const slider = typed("slider", HTMLInputElement);
const chooser = typed("function", HTMLSelectElement);
const names = Array.from(chooser.options, (option) => option.text).slice(1);
const current = element("current");

const NONE = -1;
/** While it runs, a pane scrolls only when what it follows has been out of sight for this long. */
const PATIENCE_MS = 1000;

/** The moment on show, the pair of functions that the reader chose, and the lesson's task. */
let at = 0;
let chosen = NONE;
let task = NONE;
let isAnswered = false;
let shownPair = NONE;
/** The timer of the next moment, or 0 when it is not running. */
let timer = 0;
/** What wrote the newest entry of the history. */
let lastAction = "";
/**
 * When each pane last had its lit part in sight. It is Infinity once the reader scrolls there.
 * @type {Map<Element, number>}
 */
const lastSeen = new Map();

// Showing a moment

/**
 * @param {string} id
 * @param {number} list
 */
function fill(id, list) {
  const pane = element(id);
  if (pane.dataset.list === String(list)) return;
  pane.dataset.list = String(list);
  pane.textContent = "";
  pane.append(...film.lists[list].map((number) => pieces[number].cloneNode(true)));
}

/**
 * Scrolls `pane`, and never the page, until `part` is in the middle, unless it is in sight.
 * @param {Element | null | undefined} pane
 * @param {Element | null} part
 */
function reveal(pane, part) {
  if (!pane || !part) return;
  const [view, box] = [pane.getBoundingClientRect(), part.getBoundingClientRect()];
  const top = view.top + (pane.querySelector("h4")?.offsetHeight ?? 0);
  const isLevel = box.top >= top - 1 && box.bottom <= view.bottom + 1;
  const isAbreast = box.left >= view.left - 1 && box.right <= view.right + 1;
  const [now, seen] = [performance.now(), lastSeen.get(pane) ?? -Infinity];
  if (timer && now - seen < PATIENCE_MS && !(isLevel && isAbreast)) return;
  if (!isLevel) pane.scrollTop += (box.top + box.bottom - top - view.bottom) / 2;
  if (!isAbreast) pane.scrollLeft += (box.left + box.right - view.left - view.right) / 2;
  lastSeen.set(pane, Math.max(now, seen));
}

/**
 * The C row and the Rust row that are lit in a pair, if it is active in that moment.
 * @param {number} moment
 * @param {number} pair
 */
function litRows(moment, pair) {
  const lit = film.lists[moments[moment].lit];
  const found = lit.findIndex((number, index) => index % 3 === 0 && number === pair);
  return found < 0 ? null : lit.slice(found + 1, found + 3);
}

/** @param {number} pair */
function showPair(pair) {
  if (pair !== shownPair) {
    current.textContent = "";
    current.append(pairs[pair].cloneNode(true));
    shownPair = pair;
  }
  const [rows, calls] = [litRows(at, pair), film.lists[moments[at].calls]];
  current.querySelectorAll(".side").forEach((side, index) => {
    side.querySelector(".lit")?.classList.remove("lit");
    if (rows?.[index]) side.children[rows[index]].classList.add("lit");
    side.querySelector(".call")?.replaceWith(pieces[calls[index]].cloneNode(true));
    // On a wide page both sides scroll as one, and a side has no box of its own.
    reveal(side.clientHeight ? side : side.parentElement, side.querySelector(".lit") ?? side.querySelector(".blamed"));
  });
}

function isTaskDone() {
  const { goal } = tasks[task].dataset;
  return isAnswered || (goal !== undefined && at >= Number(goal));
}

function showTask() {
  element("about").hidden = task !== NONE;
  element("card").hidden = task === NONE;
  document.querySelector(".wanted")?.classList.remove("wanted");
  if (task === NONE) return;
  const { control, choose } = tasks[task].dataset;
  const seen = tasks[task].querySelector(".seen");
  const isDone = isTaskDone() || !seen;
  const text = (isDone && seen) || tasks[task].children[0];
  if (element("task").textContent !== text.textContent) {
    element("task").textContent = "";
    element("task").append(text.cloneNode(true));
  }
  element("progress").textContent = `Lesson, ${task + 1} of ${tasks.length}`;
  element("later").textContent = !isDone ? "Show me" : task + 1 < tasks.length ? "Next" : "Finish";
  const wanted = choose && choose !== names[chosen] ? "function" : control;
  if (wanted && !isDone) element(wanted).classList.add("wanted");
}

function show() {
  const moment = moments[at];
  fill("c-screen", moment.c);
  fill("rust-screen", moment.rust);
  fill("data", moment.data);
  fill("caption", moment.caption);
  for (const pane of Array.from(document.querySelectorAll(".monitor"))) {
    const drawn = timer ? null : pane.querySelector(".drawn");
    reveal(pane, pane.querySelector(".blamed") ?? drawn ?? pane.querySelector(".head"));
  }
  const data = element("data");
  data.querySelector(".looked")?.classList.remove("looked");
  data.children[moment.slot - 1]?.classList.add("looked");
  reveal(data, data.querySelector(".head"));
  showPair(chosen !== NONE ? chosen : timer ? moment.steady : moment.followed);
  showTask();
  const isDifferent = film.different !== NONE && at >= film.different;
  const position = element("position");
  const time = `${moment.now} ms${isDifferent ? ", differs" : ""}`;
  position.textContent = `step ${moment.step} of ${moments[last].step}\n${time}`;
  position.className = isDifferent ? "different" : "";
  slider.valueAsNumber = stepIndex();
  slider.setAttribute("aria-valuetext", position.textContent);
  chooser.selectedIndex = chosen + 1;
  // A list that is open may close when it changes.
  const follow = chosen === NONE && !timer ? `Follow: ${names[shownPair]}` : "Follow the run";
  if (chooser.options[0].text !== follow) chooser.options[0].text = follow;
  element("run").textContent = timer ? "Stop" : "Run";
  typed("visit", HTMLButtonElement).disabled = nextVisit() === NONE;
}

// Moving through the run

function stepIndex() {
  return moments[at].step - film.skipped - 1;
}

/**
 * The nearest step or statement, forwards or back, or else where it is.
 * @param {1 | -1} way
 * @param {boolean} isStatement
 */
function nearest(way, isStatement) {
  let found = at + way;
  while (moments[found] && moments[found].line > 0 !== isStatement) found += way;
  return moments[found] ? found : at;
}

/** @param {number} moment */
function pauseAt(moment) {
  clearTimeout(timer);
  timer = 0;
  at = Math.min(Math.max(moment, 0), last);
}

/**
 * The first and the last of the moments that happen at the same time as `moment`.
 * @param {number} moment
 */
function moveOf(moment) {
  let first = Math.min(moment, last);
  let end = first;
  while (first > 0 && moments[first - 1].now === moments[end].now) first--;
  while (end < last && moments[end + 1].now === moments[first].now) end++;
  return [first, end];
}

/** Where the run next enters the function on show: at a step, or in one that has none, at a statement. */
function nextVisit() {
  let moment = at;
  while (moment <= last && litRows(moment, shownPair)) moment++;
  while (moment <= last && !litRows(moment, shownPair)) moment++;
  const entry = moment <= last ? moment : NONE;
  while (moment <= last && moments[moment].line && litRows(moment, shownPair)) moment++;
  return moment <= last && !moments[at].line && litRows(moment, shownPair) ? moment : entry;
}

/** Spreads a move's steps over the time that it takes in the game. A task's goal ends the run. */
function runOn() {
  const [first, end] = moveOf(at);
  const duration = Math.min(Math.max(moments[Math.min(end + 1, last)].now - moments[end].now, 20), 1000);
  const count = moments[end].step - moments[first].step + 1;
  const atOnce = Math.ceil((20 * count) / duration);
  timer = window.setTimeout(() => {
    const goal = Number(tasks[task]?.dataset.goal);
    const stop = goal > at ? goal : last;
    at = steps[stepIndex() + atOnce] ?? last;
    if (at >= stop) return act("run", () => pauseAt(stop));
    show();
    runOn();
  }, (duration * atOnce) / count);
}

/** @param {number} number */
function beginTask(number) {
  task = tasks[number] ? number : NONE;
  isAnswered = false;
  if (task === NONE) return;
  chosen = NONE;
  document.body.classList.remove("enlarged");
  element("enlarge").setAttribute("aria-pressed", "false");
  pauseAt(Number(tasks[task].dataset.from));
}

/** @type {Record<string, () => void>} */
const actions = {
  restart: () => pauseAt(film.opening),
  "back-move": () => pauseAt(moveOf(at)[0] - 1),
  back: () => pauseAt(nearest(-1, false)),
  "back-line": () => pauseAt(nearest(-1, true)),
  "next-line": () => pauseAt(nearest(1, true)),
  next: () => pauseAt(nearest(1, false)),
  "next-move": () => pauseAt(moveOf(at + 1)[1]),
  run() {
    if (timer) return pauseAt(at);
    if (at === last) at = film.opening;
    runOn();
  },
  visit() {
    chosen = shownPair;
    pauseAt(nextVisit());
  },
  enlarge: () => element("enlarge").setAttribute("aria-pressed", String(document.body.classList.toggle("enlarged"))),
  begin: () => beginTask(0),
  earlier: () => beginTask(task - 1),
  leave: () => beginTask(NONE),
  later() {
    const { goal, choose } = tasks[task].dataset;
    if (isTaskDone() || !tasks[task].querySelector(".seen")) return beginTask(task + 1);
    if (choose) chosen = names.indexOf(choose);
    if (goal === undefined) isAnswered = true;
    else pauseAt(Number(goal));
  },
};

// The address

function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const isDifferent = film.different !== NONE;
  const [step, line] = ["step", "line"].map((name) => Number(fields.get(name)));
  const moment = moments.findIndex((moment) => moment.step === step && moment.line === line);
  beginTask(Number(fields.get("task")) - 1);
  if (moment !== NONE || task === NONE) pauseAt(moment !== NONE ? moment : isDifferent ? film.different : film.opening);
  chosen = fields.has("step") || fields.has("function") ? names.indexOf(fields.get("function") ?? "") : film.blamed;
  lastAction = "";
  show();
}

/**
 * Presses of one control in a row make one entry of the history.
 * @param {string} action
 */
function writeAddress(action) {
  const fields = new URLSearchParams({ step: String(moments[at].step) });
  if (moments[at].line) fields.set("line", String(moments[at].line));
  if (chosen !== NONE) fields.set("function", names[chosen]);
  if (task !== NONE) fields.set("task", String(task + 1));
  if (`#${fields}` === location.hash) return;
  const isRepeat = action === lastAction && /^(back|next|slider)/.test(action);
  lastAction = action;
  try {
    history[isRepeat ? "replaceState" : "pushState"](null, "", `#${fields}`);
  } catch {
    // A chat's viewer may refuse. The page keeps its own state, and works without an address.
  }
}

/**
 * @param {string} name
 * @param {() => void} action
 */
function act(name, action = actions[name]) {
  action();
  lastSeen.clear();
  show();
  if (!timer) writeAddress(name);
}

// Input

/** @param {KeyboardEvent} event */
function onKey(event) {
  /** @type {Record<string, string | false>} */
  const keys = {
    ArrowLeft: event.shiftKey ? "back-move" : "back",
    ArrowRight: event.shiftKey ? "next-move" : "next",
    PageUp: event.target === slider && "back-move",
    PageDown: event.target === slider && "next-move",
    ",": "back-line",
    ".": "next-line",
    Home: "restart",
    " ": "run",
  };
  const action = keys[event.key];
  // Further down, the keys scroll the page as usual.
  const isInSight = element("player").getBoundingClientRect().bottom > window.innerHeight / 2;
  if (!action || !isInSight || event.altKey || event.ctrlKey || event.metaKey) return;
  // Space would also press the button that has the focus, when it is let go.
  event.preventDefault();
  if (event.type === "keydown") act(action);
}

/** @param {Event} event */
function onScrollByHand(event) {
  for (const part of event.composedPath()) if (part instanceof Element) lastSeen.set(part, Infinity);
}

for (const name of Object.keys(actions)) element(name).addEventListener("click", () => act(name));
slider.addEventListener("input", () => {
  pauseAt(steps[slider.valueAsNumber]);
  show();
});
slider.addEventListener("change", () => writeAddress("slider"));
chooser.addEventListener("change", () => act("function", () => (chosen = chooser.selectedIndex - 1)));
document.addEventListener("keydown", onKey);
document.addEventListener("keyup", onKey);
document.addEventListener("wheel", onScrollByHand, { passive: true });
document.addEventListener("touchmove", onScrollByHand, { passive: true });
window.addEventListener("hashchange", readAddress);

slider.max = String(steps.length - 1);
for (const id of ["stage", "source", "controls", "keys"]) element(id).hidden = false;
element("begin").hidden = tasks.length === 0;
element("still").hidden = true;
document.body.classList.add("live");
readAddress();

"use strict";

/**
 * The run as `film.rs` writes it. All markup is in the template of pieces, and a list holds numbers
 * of pieces. The list of lit lines holds threes: a pair of functions, then its C row and its Rust
 * row, counted from 1, with 0 for none.
 *
 * A step is its time; the lists of the C's screen, the Rust's screen, its words, the data, the caption,
 * the two calls and the lit lines; the pair to follow; the pair to show while it runs; and the list of
 * the C's statements that follow it.
 *
 * A statement is a list too: those of its caption, its calls and its lit lines; its pair; and the
 * slot of the ring that it looks at, if there is one.
 * @typedef {{skipped: number, opening: number, different: number | null, blamed: number | null,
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

const NONE = -1;

/** @type {Film} */
const film = JSON.parse(typed("recorded", HTMLScriptElement).text);
/** Each step, whose `line` is 0, and then its statements. */
const moments = film.steps.flatMap(([now, c, rust, words, data, caption, calls, lit, followed, busiest, statements], index) => {
  const shown = { now, c, rust, words, data, caption, calls, lit, followed, busiest };
  const step = { ...shown, step: film.skipped + index + 1, line: 0, slot: NONE };
  const later = film.lists[statements].map((statement, before) => {
    const [caption, calls, lit, followed, slot = NONE] = film.lists[statement];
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
/** What is wrong with the page's address. */
let notice = "";
/**
 * The panes that the reader has scrolled since the last action. They stay where they are.
 * @type {Set<EventTarget>}
 */
const scrolledByHand = new Set();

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
  if (!pane || !part || scrolledByHand.has(pane)) return;
  const view = pane.getBoundingClientRect();
  const box = part.getBoundingClientRect();
  const top = view.top + (pane.querySelector("h4")?.offsetHeight ?? 0);
  const isLevel = box.top >= top - 1 && box.bottom <= view.bottom + 1;
  const isAbreast = box.left >= view.left - 1 && box.right <= view.right + 1;
  // Of a line that is taller than the pane, the start shows.
  if (!isLevel) pane.scrollTop += Math.min((box.top + box.bottom - top - view.bottom) / 2, box.top - top);
  if (!isAbreast) pane.scrollLeft += (box.left + box.right - view.left - view.right) / 2;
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

/**
 * While it runs, one pair stays on show for a whole move. In a step that lies outside that pair, this
 * is the nearest one inside it, so that a line is always lit.
 */
function busiestMoment() {
  const [first, end] = moveOf(at);
  const isInside = (/** @type {number} */ moment) => !moments[moment].line && litRows(moment, moments[at].busiest)?.every(Boolean);
  for (let moment = at; moment >= first; moment--) if (isInside(moment)) return moment;
  for (let moment = at; moment <= end; moment++) if (isInside(moment)) return moment;
  return at;
}

/**
 * @param {number} pair
 * @param {number} moment
 */
function showPair(pair, moment) {
  if (pair !== shownPair) {
    current.textContent = "";
    current.append(pairs[pair].cloneNode(true));
    shownPair = pair;
  }
  const rows = litRows(moment, pair);
  const calls = film.lists[moments[moment].calls];
  current.querySelectorAll(".side").forEach((side, index) => {
    side.querySelector(".lit")?.classList.remove("lit");
    if (rows?.[index]) side.children[rows[index]].classList.add("lit");
    side.querySelector(".call")?.replaceWith(pieces[calls[index]].cloneNode(true));
    // On a wide page both sides scroll as one, and a side has no box of its own.
    reveal(side.clientHeight ? side : side.parentElement, side.querySelector(".lit") ?? side.querySelector(".blamed"));
  });
}

/** A task with a goal is done only while its result is on the screen. */
function taskState() {
  const { goal, last } = tasks[task].dataset;
  if (goal === undefined) return isAnswered || !tasks[task].querySelector(".seen") ? "done" : "open";
  if (at < Number(goal)) return "open";
  return at <= Number(last) ? "done" : "passed";
}

function showTask() {
  element("about").hidden = task !== NONE;
  element("card").hidden = task === NONE;
  document.querySelector(".wanted")?.classList.remove("wanted");
  if (task === NONE) return;
  const { control, choose } = tasks[task].dataset;
  const state = taskState();
  const isDone = state === "done";
  let text = tasks[task].children[0];
  if (isDone) text = tasks[task].querySelector(".seen") ?? text;
  if (state === "passed") text = typed("passed", HTMLTemplateElement).content.children[0];
  if (element("task").textContent !== text.textContent) {
    element("task").textContent = "";
    element("task").append(text.cloneNode(true));
  }
  element("progress").textContent = `Lesson, ${task + 1} of ${tasks.length}`;
  element("later").textContent = !isDone ? "Show me" : task + 1 < tasks.length ? "Next" : "Finish";
  const wanted = choose && choose !== names[chosen] ? "function" : control;
  if (wanted && state === "open") element(wanted).classList.add("wanted");
}

function show() {
  const moment = moments[at];
  // oled blanks its field in every move. At this pace that would be most of the time.
  const picture = timer && document.body.classList.contains("oled") ? moments[moveOf(at)[1]] : moment;
  fill("c-screen", picture.c);
  fill("rust-screen", picture.rust);
  fill("words", picture.words);
  fill("data", moment.data);
  fill("caption", moment.caption);
  for (const pane of Array.from(document.querySelectorAll(".monitor"))) {
    const drawn = timer ? null : pane.querySelector(".drawn");
    reveal(pane, pane.querySelector(".blamed") ?? drawn ?? pane.querySelector(".head"));
  }
  const data = element("data");
  data.querySelector(".looked")?.classList.remove("looked");
  data.children[moment.slot]?.classList.add("looked");
  reveal(data, data.querySelector(".looked") ?? data.querySelector(".head"));
  if (chosen !== NONE) showPair(chosen, at);
  else if (timer) showPair(moment.busiest, busiestMoment());
  else showPair(moment.followed, at);
  showTask();
  element("intro").hidden = notice !== "";
  element("notice").hidden = notice === "";
  element("notice").textContent = notice;
  const isDifferent = film.different !== null && at >= film.different;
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
    if (taskState() === "done") return beginTask(task + 1);
    if (choose) chosen = names.indexOf(choose);
    if (goal === undefined) isAnswered = true;
    else pauseAt(Number(goal));
  },
};

// The address

/** A part of the address that names nothing on the page is reported, and the rest still counts. */
function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const step = Number(fields.get("step"));
  const line = Number(fields.get("line"));
  const ownStep = moments.findIndex((moment) => moment.step === step);
  const ownLine = moments.findIndex((moment) => moment.step === step && moment.line === line);
  const pair = names.indexOf(fields.get("function") ?? "");
  const taskNumber = Number(fields.get("task")) - 1;

  const lacking = [];
  if (fields.has("step") && ownStep === NONE) lacking.push(`no such step (they go from ${moments[0].step} to ${moments[last].step})`);
  else if (fields.has("line") && ownLine === NONE) lacking.push("no such line");
  if (fields.has("function") && pair === NONE) lacking.push("no such function");
  if (fields.has("task") && !tasks[taskNumber]) lacking.push("no such task");

  // The notice takes the lesson's place.
  beginTask(lacking.length ? NONE : taskNumber);
  if (ownStep !== NONE) pauseAt(ownLine !== NONE ? ownLine : ownStep);
  else if (task === NONE) pauseAt(film.different ?? film.opening);
  chosen = ownStep !== NONE || pair !== NONE ? pair : (film.blamed ?? NONE);
  notice = lacking.length ? `The link does not fit this page, which has ${lacking.join(", and ")}. This is step ${moments[at].step}.` : "";
  lastAction = "";
  scrolledByHand.clear();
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
  notice = "";
  scrolledByHand.clear();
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
  if (event.key === " " && event.target instanceof Element && event.target.matches("button, select")) return;
  // Further down, the keys scroll the page as usual.
  const isInSight = element("player").getBoundingClientRect().bottom > window.innerHeight / 2;
  if (!action || !isInSight || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  act(action);
}

/** @param {Event} event */
function onScrollByHand(event) {
  for (const part of event.composedPath()) scrolledByHand.add(part);
}

for (const name of Object.keys(actions)) element(name).addEventListener("click", () => act(name));
slider.addEventListener("input", () => {
  pauseAt(steps[slider.valueAsNumber]);
  notice = "";
  scrolledByHand.clear();
  show();
});
slider.addEventListener("change", () => writeAddress("slider"));
chooser.addEventListener("change", () => act("function", () => (chosen = chooser.selectedIndex - 1)));
document.addEventListener("keydown", onKey);
document.addEventListener("wheel", onScrollByHand, { passive: true });
document.addEventListener("touchmove", onScrollByHand, { passive: true });
window.addEventListener("hashchange", readAddress);
window.addEventListener("resize", show);

slider.max = String(steps.length - 1);
for (const id of ["stage", "source", "controls", "keys"]) element(id).hidden = false;
element("begin").hidden = tasks.length === 0;
element("still").hidden = true;
document.body.classList.add("live");
readAddress();

"use strict";

/** @typedef {"1" | "0" | "?"} Cell A case's verdict, as the CSV has it. */

/** @type {Record<Cell, {sign: string, name: string, style: string}>} */
const VERDICTS = {
  1: { sign: "✓", name: "passed", style: "pass" },
  0: { sign: "✗", name: "failed", style: "fail" },
  "?": { sign: "?", name: "to check", style: "check" },
};

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * A square's verdict, with the teacher's decision if there is one.
 * @param {HTMLElement} square
 * @returns {Cell}
 */
function cellOf(square) {
  const { group, cell } = square.dataset;
  const decision = group && all(`input[name="g${group}"]:checked`)[0]?.getAttribute("value");
  return /** @type {Cell} */ (decision || cell);
}

/**
 * @param {HTMLElement} row
 * @returns {{cells: Cell[], worst: Cell, passed: number, cause: string}}
 */
function marksOf(row) {
  const squares = all(".squares a", row);
  const cells = squares.map(cellOf);
  const worst = cells.includes("0") ? "0" : cells.includes("?") ? "?" : "1";
  const cause = worst === "1" ? "" : (squares[cells.indexOf(worst)].dataset.cause ?? "");
  return { cells, worst, passed: cells.filter((cell) => cell === "1").length, cause };
}

/**
 * @param {HTMLElement} sign
 * @param {Cell} cell
 */
function showVerdict(sign, cell) {
  sign.textContent = VERDICTS[cell].sign;
  sign.className = `sign ${VERDICTS[cell].style}`;
  sign.setAttribute("aria-label", VERDICTS[cell].name);
}

function showDecisions() {
  const totals = { 1: 0, 0: 0, "?": 0 };
  all(".row").forEach((row, number) => {
    const { cells, worst, passed, cause } = marksOf(row);
    totals[worst] += 1;
    if (!row.querySelector("[data-group]")) return;
    const section = all(`#p${number}`)[0];
    for (const signs of [all(".sign", row), all("summary .sign", section)]) {
      signs.forEach((sign, index) => showVerdict(sign, cells[index]));
    }
    for (const score of [...all(".score", row), ...all(".score", section)]) {
      score.textContent = `${passed}/${cells.length}`;
    }
    all(".cause span", row)[0].textContent = cause;
  });
  all("#totals")[0].textContent =
    `Programs: ${totals[1]} passed, ${totals[0]} failed, ${totals["?"]} to check.`;
}

/** The table that `--csv` writes. Its texts are already guarded against formulas. */
function csv() {
  const headings = all("#headings option").map((option) => option.getAttribute("value"));
  const rows = all(".row").map((row) => {
    const { cells, passed, cause } = marksOf(row);
    const { student, program, warning } = row.dataset;
    const toCheck = cells.filter((cell) => cell === "?").length;
    const cases = cells.map((cell) => (cell === "?" ? cell : Number(cell)));
    return [student, program, passed, cells.length, cause, toCheck, warning, ...cases];
  });
  /** @param {unknown} cell */
  const quoted = (cell) => (typeof cell === "string" ? `"${cell.replace(/"/g, '""')}"` : cell);
  return "\uFEFF" + [headings, ...rows].map((row) => row.map(quoted).join(",") + "\r\n").join("");
}

function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv()], { type: "text/csv" }));
  link.download = "marks.csv";
  link.click();
}

/** A square leads to its case, which may be closed. */
function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

all(".download").forEach((button) => button.addEventListener("click", download));
document.addEventListener("change", showDecisions);
window.addEventListener("hashchange", openTarget);
// A browser brings the decisions back when the page is loaded again.
window.addEventListener("pageshow", showDecisions);
openTarget();

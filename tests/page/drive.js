"use strict";

// Works the comparison page in the frame beside this script, and writes down what it sees.
window.addEventListener("load", async () => {
  const page = document.querySelector("iframe").contentDocument;
  const byId = (id) => page.getElementById(id);
  const slider = byId("slider");
  const report = [];
  const press = (key, times = 1) => {
    for (let done = 0; done < times; done++) {
      slider.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    }
  };
  const look = (label) => {
    const lit = Array.from(page.querySelectorAll(".lit"), (line) => line.textContent.trim().split("(")[0]);
    const time = byId("position").textContent.split(", ")[1];
    report.push(`${label}: ${page.querySelector("#current h3").textContent} ${lit.join(" ")}, ${time}`);
  };
  const choose = (name) => {
    byId("function").value = name;
    byId("function").dispatchEvent(new Event("change"));
  };
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  report.push(`title: ${page.title}`);
  report.push(`comment: ${page.body.innerText.includes("贪吃蛇 </script></template><script>")}`);
  report.push(`too wide: ${page.documentElement.scrollWidth > page.documentElement.clientWidth}`);
  look("opens");
  press("ArrowRight", 3);
  look("right");
  press("ArrowLeft", 2);
  look("left");
  press("PageDown", 2);
  look("page down");
  choose("main");
  look("chosen");
  choose("Follow the run");

  const panes = () => ["screen", "data", "current"].map((id) => byId(id).innerHTML);
  const before = panes();
  slider.valueAsNumber = 503;
  slider.dispatchEvent(new Event("input"));
  report.push(`slider moves screen, ring and lines: ${panes().map((html, at) => html !== before[at]).join(" ")}`);

  press(" ");
  await wait(1000);
  press(" ");
  const stoppedAt = slider.valueAsNumber;
  report.push(`space runs: ${stoppedAt > 503}`);
  await wait(1000);
  report.push(`space stops: ${slider.valueAsNumber === stoppedAt}`);
  document.body.appendChild(document.createElement("pre")).textContent = report.join("\n");
});

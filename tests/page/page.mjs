// The comparison page in Chromium. tests/cli/compare.rs writes the pages, and starts this beside them.

/* global document, window */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.mjs";

const [PHONE, LAPTOP, DESKTOP] = [[390, 720], [1366, 650], [1920, 1080]];
const [SMALL_PHONE, PHONE_ON_SIDE, SMALL_LAPTOP] = [[360, 560], [844, 340], [1100, 600]];
const browser = launch();
after(() => browser.close());

function onPage(name, address, options, check) {
  test(`${name}, at ${options.size.join("x")}`, async () => {
    const tab = await browser.open(address, options);
    await check(tab).finally(tab.close);
    assert.deepEqual(browser.errors.splice(0), []);
  });
}

const step = async (tab) => Number((await tab.text("#position")).split(" ")[1]);
const shown = (tab) => tab.get(() => document.querySelector("#current h3").textContent);
const place = async (tab) => [await step(tab), await shown(tab)];
const reaches = (tab, step) => tab.until((it) => parseInt(document.querySelector("#position").value.slice(5)) >= it, step);
const isTooWide = (tab) => tab.get(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
const allInSight = async (tab, selector, count) =>
  assert.deepEqual(await tab.inSight(selector), Array(count).fill(true), selector);

for (const size of [PHONE, LAPTOP, DESKTOP]) {
  onPage("the first screen says what it is, and has everything", "ring.html", { size }, async (tab) => {
    await tab.picture("ring");
    assert.match(await tab.text("#intro"), /^One snake game[^.]*\. Step through[^.]*\.$/);
    assert.match(await tab.text("#stage .key"), /head\s+body\s+copy of tail\s+drawing\s+current line/);
    await allInSight(tab, "#intro, #stage .key, #rust-screen", 3);
    await allInSight(tab, "#data .box", 50);
    assert.equal(await isTooWide(tab), false);
    for (const box of await tab.boxes("button, select, input")) {
      assert.ok(box.width >= 44 && box.height >= 44 && box.bottom <= size[1], JSON.stringify(box));
    }
    for (let calls = 0; calls < 12; calls++) {
      await allInSight(tab, "#current .lit", 2);
      await tab.press("#next");
    }
  });

  onPage("a C that differs opens there, with both screens", "different.html", { size }, async (tab) => {
    await tab.picture("different");
    assert.match(await tab.text("#intro"), /They differ at 5300 ms, column 15, row 1/);
    assert.match(await tab.text("#position"), /5300 ms, differs/);
    await allInSight(tab, "#screens .blamed", 2);
    assert.deepEqual([await tab.text("#c-screen .blamed"), await tab.text("#rust-screen .blamed")], ["", "-"]);
    assert.equal(await shown(tab), "deletePoint");
    await allInSight(tab, "#current .blamed", 1);
  });

  onPage("with no script, the lesson is there in pictures", "ring.html", { size, scripts: false }, async (tab) => {
    await tab.picture("still");
    await allInSight(tab, "#still", 1);
    assert.deepEqual(await tab.boxes("button, select, input"), []);
    assert.equal((await tab.boxes("figure .screen")).length, 5);
    assert.equal((await tab.boxes("li:nth-child(3) .box.special")).length, 3);
    assert.match(await tab.text("main"), /sent the head to slot 0[^]*int isPartOfSnake[^]*fn is_part_of_snake/);
    assert.equal(await isTooWide(tab), false);
  });
}

/** Whether each that matches lies wholly within the pane of the screen. */
const fitsMonitor = (tab, selector) =>
  tab.get((it) => Array.from(document.querySelectorAll(it), (part) => {
    const [box, pane] = [part, part.closest(".monitor")].map((element) => element.getBoundingClientRect());
    return box.left >= pane.left - 1 && box.right <= pane.right + 1 && box.top >= pane.top - 1 && box.bottom <= pane.bottom + 1;
  }), selector);

for (const size of [PHONE, SMALL_PHONE, PHONE_ON_SIDE, SMALL_LAPTOP, LAPTOP, DESKTOP]) {
  onPage("linked's field, food, score and last message can be seen", "linked.html", { size }, async (tab) => {
    await tab.press("#next-move", 3);
    await tab.picture("linked");
    assert.deepEqual(await fitsMonitor(tab, "#rust-screen, #rust-screen .special, #rust-screen .head"), [true, true, true]);
    assert.match(await tab.text("#words"), /^总分数:0\n/);
    await allInSight(tab, "#words > :first-child, #current .lit", 3);
    const pixels = await tab.get(() => parseFloat(window.getComputedStyle(document.querySelector("#words")).fontSize));
    assert.ok(pixels >= (size === DESKTOP ? 14 : 12), `${pixels} pixels`);
    await tab.set("#slider", 1e9);
    await tab.picture("linked-end");
    assert.match(await tab.text("#words"), /^.*游戏结束\n再来一局吗.*\n总分数:\d+\n/);
    await allInSight(tab, "#words > :nth-child(-n + 3)", 3);
    assert.equal(await isTooWide(tab), false);
  });
}

for (const size of [PHONE, SMALL_PHONE, PHONE_ON_SIDE, LAPTOP]) {
  for (const game of ["ring", "linked", "canvas", "stamp", "oled"]) {
    onPage(`while ${game} runs, its field and the lit lines stay in sight`, `${game}.html`, { size }, async (tab) => {
      const first = await step(tab);
      await tab.press("#run");
      for (let look = 1; look <= 12; look++) {
        await reaches(tab, first + 3 * look);
        await allInSight(tab, "#current .lit", 2);
      }
      await tab.picture(`running-${game}`);
      assert.deepEqual(await fitsMonitor(tab, "#rust-screen"), [true]);
      const [code, controls] = await tab.boxes("#current, #controls");
      assert.ok(code.bottom <= controls.top && controls.bottom <= size[1], "the controls lie below the code");
      assert.equal(await isTooWide(tab), false);
    });
  }
}

for (const size of [SMALL_PHONE, PHONE_ON_SIDE]) {
  onPage("the lesson fits a low window", "ring.html#task=3", { size }, async (tab) => {
    await tab.press("#later");
    await tab.picture("low-lesson");
    await allInSight(tab, "#task p, #current .lit", 3);
    await allInSight(tab, "#data .box", 50);
  });
}

onPage("a task has its tick only while its result is on the screen", "ring.html#task=3", { size: LAPTOP }, async (tab) => {
  await tab.press("#later");
  await tab.press("#next");
  assert.match(await tab.text("#task .seen"), /three copies/);
  await tab.press("#next-move", 9);
  await tab.picture("passed");
  assert.deepEqual(await tab.boxes("#task .seen"), []);
  assert.match(await tab.text("#task"), /gone past/);
  await tab.press("#later");
  assert.match(await tab.text("#task .seen"), /three copies/);
  assert.equal((await tab.boxes("#data .special")).length, 3);
});

function freezeAddress() {
  window.history.pushState = window.history.replaceState = () => {
    throw new window.DOMException("refused", "SecurityError");
  };
}

onPage("part 1 of the lesson, by touch, with a fixed address", "ring.html", { size: PHONE, before: freezeAddress }, async (tab) => {
  const next = async (seen) => {
    assert.match(await tab.text("#task"), seen);
    await allInSight(tab, "#task p", 1);
    await tab.picture(`lesson-${(await tab.text("#progress")).split(" ")[1]}`);
    await tab.press("#later");
    await allInSight(tab, "header:not([hidden]) p", 1);
  };
  const copies = async () => (await tab.boxes("#data .special")).length;
  await tab.press("#begin");
  await next(/^A first idea/);
  assert.match(await tab.text("#task"), /Call 7 times/);
  await tab.press(".wanted", 7);
  assert.match(await tab.text("#caption"), /headIndex 4\s+tailIndex 1/);
  await next(/^One slot was written/);
  await tab.set(".wanted", "addSnakeLength");
  await tab.press(".wanted");
  assert.equal(await copies(), 3);
  await next(/^The snake has eaten/);
  await tab.press(".wanted", 4);
  assert.equal(await copies(), 0);
  await next(/^The copies are used up/);
  await tab.press(".wanted");
  await tab.until(() => document.querySelector("#task .seen"));
  assert.match(await tab.text("#position"), /14300 ms/);
  await allInSight(tab, "#data .head:first-child", 1);
  await next(/slot 0/);
  await tab.press("#later");
  await next(/one slot at any length/);
  await tab.set(".wanted", "isPartOfSnake");
  await tab.press(".wanted");
  await next(/bites itself/);
  await tab.press(".wanted", 11);
  assert.match(await tab.text("#caption"), /in isPartOfSnake\.\s+i = 47/);
  assert.match(await tab.text("#data .looked"), /^47\s/);
  await allInSight(tab, "#current .lit", 2);
  await next(/grows with the snake/);
  await allInSight(tab, "#intro", 1);
  assert.equal(await tab.get(() => window.location.hash), "");
});

onPage("while it runs the panes hold still, and all of a function is in reach", "ring.html", { size: PHONE }, async (tab) => {
  const panes = () => tab.boxes("#screens, #data-pane, #current .side, #controls");
  const before = await panes();
  await tab.set("#function", "getFood");
  await tab.press("#run");
  for (const goal of [30, 60, 150]) {
    await reaches(tab, goal);
    assert.deepEqual(await panes(), before);
  }
  await tab.press("#run");
  for (let swipes = 0; !(await tab.inSight('#current .side:first-child [data-line="135"]'))[0]; swipes++) {
    assert.ok(swipes < 5, "the last line of getFood comes into sight");
    await tab.swipe("#current .side", 400);
  }
  assert.deepEqual(await panes(), before);
  assert.equal((await tab.boxes("#current .line")).length, 62);
  await tab.press("#enlarge");
  await tab.picture("enlarged");
  assert.ok((await tab.boxes("#current .side"))[0].height > 1.5 * before[2].height);
  await allInSight(tab, "#current .note", 1);
});

onPage("a run is followed from its first step", "ring.html#step=1", { size: PHONE }, async (tab) => {
  assert.deepEqual(await place(tab), [1, "main"]);
  await tab.press("#run");
  await reaches(tab, 100);
  assert.equal(await shown(tab), "moveOnceOnDirect");
  await tab.press("#restart");
  assert.deepEqual([await step(tab), await tab.text("#run")], [14, "Run"]);
  await tab.set("#slider", 1e9);
  await tab.press("#run");
  assert.ok((await step(tab)) < 1000, "at the end, Run starts again");
});

onPage("the address keeps the step and the function", "ring.html", { size: LAPTOP }, async (tab) => {
  const travel = async (by, hash) => {
    await tab.get((it) => window.history.go(it), by);
    await tab.until((it) => window.location.hash === it, hash);
  };
  await tab.set("#function", "addSnakeLength");
  await tab.press("#visit");
  const meal = await tab.get(() => window.location.hash);
  await tab.load();
  assert.deepEqual(await place(tab), [145, "addSnakeLength"]);
  await tab.press("#next", 3);
  await travel(-1, meal);
  await tab.until(() => document.querySelector("#position").value.startsWith("step 145 "));
  await travel(1, "#step=148&function=addSnakeLength");
  await reaches(tab, 148);
  await tab.set("#function", "moveSnake");
  await tab.press("#next-line", 5);
  const statement = await tab.text("#current .lit");
  await tab.load();
  assert.equal(await tab.text("#current .lit"), statement);
});

onPage("a damaged address says so, and opens the page as usual", "ring.html#step=x&function=%&task=99", { size: LAPTOP }, async (tab) => {
  assert.deepEqual(await place(tab), [14, "moveOnceOnDirect"]);
  assert.match(await tab.text("#notice"), /no such step.*no such function.*no such task/);
});

onPage("a link to a step that does not exist says so", "ring.html#step=99999", { size: SMALL_PHONE }, async (tab) => {
  await tab.picture("no-step");
  assert.match(await tab.text("#notice"), /no such step \(they go from 1 to \d+\)\. This is step 14\./);
  await allInSight(tab, "#notice", 1);
  await tab.press("#next");
  assert.deepEqual(await tab.boxes("#notice"), []);
});

onPage("Space presses the button that has the focus, and else runs", "ring.html", { size: LAPTOP }, async (tab) => {
  await tab.press("#next");
  await tab.key(" ");
  assert.deepEqual([await step(tab), await tab.text("#run")], [16, "Run"]);
  await tab.get(() => document.activeElement.blur());
  await tab.key(" ");
  assert.equal(await tab.text("#run"), "Stop");
  await reaches(tab, 20);
  await tab.key(" ");
  assert.equal(await tab.text("#run"), "Run");
  await tab.key("Home");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await tab.key(key);
  assert.equal(await step(tab), 15);
});

onPage("markup in the source stays text", "awkward.html", { size: LAPTOP }, async (tab) => {
  assert.equal(await tab.get(() => document.title), "The ring snake: C beside Rust");
  assert.ok((await tab.text("main")).includes("贪吃蛇 </script></template><script>"));
});

// All the tests in Firefox are here, so that it starts only once. Only `.ci/run --all` runs them.

import { expect, test } from "vitest";
import { drawn } from "./files.ts";
import { openInFirefox, SINGLE_FILE } from "./harness.ts";
import { linkTo } from "./play/common.ts";

type Page = Awaited<ReturnType<typeof openInFirefox>>["page"];

const click = (page: Page, selector: string, text: string) =>
  page.locator(`${selector}::-p-text(${text})`).click();
const textOf = (page: Page, selector: string) =>
  expect.poll(() => page.$eval(selector, (element) => element.textContent), {
    timeout: 150_000,
    interval: 300,
  });

async function findTheBug(page: Page) {
  await click(page, "button", "Try it on a solution with a bug");
  await textOf(page, "[data-kind=fix]").toContain("Show the fix");
}

async function mendTheSample(page: Page) {
  await findTheBug(page);
  await click(page, "button", "Show the fix");
  await click(page, "button", "Apply the fix");
  await textOf(page, ".verdict.passed").toContain("2,0");
}

test("a board is drawn, its lesson plays, and Python is checked", {
  timeout: 400_000,
}, async () => {
  const { page, host, site } = await openInFirefox("?lang=en", {
    allow: /Content-Security-Policy/,
  });
  await click(page, "a", "Snakes and Ladders");
  await textOf(page, ".answer output").toBe("4");
  await page.locator("input[type=radio]:not(:checked)").click();
  const { x, y, width, height } = await (
    await page.waitForSelector(".grid-pad .frame")
  ).boundingBox();
  await page.mouse.move(x + width * 0.42, y + height * 0.92);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.08, y + height * 0.08, { steps: 3 });
  await page.mouse.up();
  await textOf(page, ".answer output").toBe("1");
  await page.locator("snakekit-player >>> #forward").click();
  await page.reload();
  await textOf(page, ".answer output").toBe("1");

  await page.goto(`${site}?lang=en#/check/spiral-read.py`);
  await mendTheSample(page);

  await page.click(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("End");
  await page.keyboard.up("Control");
  await page.keyboard.type(
    `import js; r = js.XMLHttpRequest.new(); r.open("GET", "${site}probe", False); r.send()`,
  );
  await page.click(".check-code .primary");
  await textOf(page, ".check-result").toContain("NetworkError");
  expect(host.asked.filter((path) => path.includes("probe"))).toEqual([]);
});

test("check-cpp: a bug is mended, and a wild pointer is a crash", {
  timeout: 400_000,
}, async () => {
  const { page } = await openInFirefox("?lang=en#/check/spiral-read.cpp");
  await click(page, "button", "Try it on a solution with a bug");
  await click(page, "button", "Download and check");
  await click(page, "button", "Show the fix");
  await click(page, "button", "Apply the fix");
  await textOf(page, ".verdict.passed").toContain("2,0");
  await page.click(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("End");
  await page.keyboard.up("Control");
  await page.keyboard.type("int wild = *(int*)-8;");
  await page.click(".check-code .primary");
  await textOf(page, ".check-result").toContain("Segmentation fault");
});

test("the single file checks JavaScript", { timeout: 400_000 }, async () => {
  const { page } = await openInFirefox("?lang=en#/check/spiral-read.js", { site: SINGLE_FILE });
  await mendTheSample(page);
  expect(await page.$eval(".cm-content", (editor) => editor.textContent)).toContain("spiralOrder");
});

test("a saved lesson plays, and has a quiz", async () => {
  const { page } = await openInFirefox("#2", {
    site: drawn("ladders solve ../examples/inputs/board.txt --lang zh"),
  });
  const shown = (id: string) => page.$eval(`snakekit-player >>> #${id}`, (it) => it.textContent);
  await page.waitForSelector("snakekit-player >>> .layer g");
  await page.keyboard.press("PageDown");
  expect(await shown("topic")).toBe("第 2 层");
  await page.waitForFunction(() => location.hash !== "#2");
  await page.click("snakekit-player >>> #quiz");
  expect(await shown("question")).toBe("接下来出队的是哪个方格？");
  const { x, y, width, height } = await (await page.$("snakekit-player >>> .frame")).boundingBox();
  await page.mouse.click(x + (width * 2.5) / 6, y + (height * 3.5) / 6);
  expect(await shown("feedback")).toContain("答对了，是 15");
  await page.keyboard.press("End");
  expect(await page.$$eval("snakekit-player >>> .grid .hop", (hops) => hops.length)).toBe(4);
});

test("a drag changes the figures", async () => {
  const { page } = await openInFirefox("#/design");
  await page.waitForSelector(".design-mean b");
  const { x, y, width } = await (await page.$(".grid-pad .frame")).boundingBox();
  await page.mouse.move(x + 0.15 * width, y + 0.95 * width);
  await page.mouse.down();
  await page.mouse.move(x + 0.45 * width, y + 0.15 * width);
  await page.mouse.up();
  await page.waitForSelector(".design-effect:not(.hint)");
  expect(await page.$eval(".design-effect", (it) => it.textContent)).toContain("from 2 to 85");
});

test("both games play from the single file", async () => {
  const choices = { width: 17, height: 15, level: "", wrap: false, speed: 100, speed_up: false };
  const game = linkTo("snake", { ...choices, challenge: { seed: 127, score: 3 } });
  const { page } = await openInFirefox(game, { site: SINGLE_FILE });
  await page.waitForSelector(".banner");
  await page.keyboard.press("ArrowRight");
  await page.waitForSelector(".scores tbody tr");
  expect(await page.$eval(".final-score strong", ({ textContent }) => textContent)).toBe("Score 1");
  await page.click('a[href="#/play/ladders"]');
  await page.locator(".race-setup .primary").click();
  await page.locator(".roll").click();
  await page.waitForFunction(() =>
    /^Computer B: roll \d/.test(document.querySelector(".race-news").textContent),
  );
  expect(await page.$eval(".chance", ({ textContent }) => textContent)).toMatch(/% to win$/);
});

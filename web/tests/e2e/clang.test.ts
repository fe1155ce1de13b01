// C and C++ in the Check room.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { snakekit } from "../command.ts";
import { comparable, finished, LONG, marked, overhear, start, verdict } from "./checking.ts";
import { ALL, button, expectAccessible, open, upload } from "./harness.ts";

const DATA = "../crates/snakekit-cli/tests/data";
const read = (path: string) => readFileSync(`${DATA}/${path}`, "utf8");

async function fetchCompiler(page: Page) {
  await start(page, read("solutions/spiral.c"));
  await button(page, "Download and check").click();
  return finished(page);
}

test("the compiler comes only when it is asked for, whole, and once", LONG, async () => {
  const { page, host } = await open("#/check/spiral.py", {
    device: "phone",
    serviceWorkers: "allow",
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await start(page, read("solutions/spiral.c"));
  await page.getByText(/a download of \d\d MB/).waitFor();
  await expectAccessible(page);
  await button(page, "Not now").click();
  expect(host.asked.filter((path) => path.endsWith(".zip"))).toEqual([]);

  const files = host.edit;
  host.edit = (name, bytes) => (name.includes("clang-header") ? bytes.subarray(0, 999) : bytes);
  expect(await fetchCompiler(page)).toContain("did not arrive whole");
  expect(await page.locator(".cm-content").innerText()).toContain("generateMatrix");

  host.edit = files;
  expect(await fetchCompiler(page)).toContain("Passed 40 cases");
  host.edit = () => undefined;
  await page.reload();
  expect(await verdict(page, read("solutions/ladders.cpp"))).toContain("Passed 2,000 cases");
});

const SOME = ["as-found/raw-array.cpp", "real-kinds/rows_and_columns.cpp"].map(
  (name) => `${DATA}/${name}`,
);
const EVERY = [
  ...["as-found", "real-kinds", "solutions"].map((name) => `${DATA}/${name}`),
  "../crates/snakekit-views/listings",
  "../benchmarks/held-out/right",
].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (/\.c(pp)?$/.test(name) ? `${folder}/${name}` : [])),
);

test("the verdict, input, line, cause and fix are the command's", { timeout: 2e6 }, async () => {
  const { page } = await open("#/check/spiral.c", { before: overhear });
  await fetchCompiler(page);
  for (const path of ALL ? EVERY : SOME) {
    await upload(page, basename(path), readFileSync(path));
    await page.locator(".introduction").waitFor();
    await button(page, "Check").click();
    await finished(page);
    const native = snakekit(["check", path, "--seed", "1", "--format", "json"]);
    const web = await page.evaluate("found");
    expect.soft(comparable(JSON.parse(web)), path).toEqual(comparable(JSON.parse(native)));
  }
});

const inC = (body: string) =>
  `int** generateMatrix(int n, int* returnSize, int** returnColumnSizes) {\n${body}\nreturn 0;\n}`;

/** Code, what the report says of it, and the line that it marks. */
const FAULTS: [string, RegExp, string?][] = [
  [inC("int* a = malloc(n * sizeof(int));\na[n] = 1;"), /heap-buffer-overflow/, "a[n]"],
  [inC("int big = 2147483647;\nbig += n;"), /signed integer overflow/, "big += n"],
  [inC("int k = 0;\nwhile (k < n) k *= 2;"), /No answer after/, "while"],
  [inC("int* none = 0;\n*none = n;"), /SEGV|Segmentation/, "*none = n"],
  [inC("generateMatrix(n, 0, 0);"), /recursion|too deep/i],
  [inC("for (;;) memset(malloc(1 << 20), 1, 9);"), /memory/i],
  [inC("int x = = 1;"), /could not be run/, "= ="],
  // Here a judge's verdict could be another.
  [inC("long big = 2147483647;\nbig += n;"), /cannot give.*Write long long/s, "big += n"],
  [
    read("solutions/spiral.c").replace(/sizeof\(int\s*\*\)/, "sizeof(int)"),
    /cannot give.*Write sizeof\(int \*\)/s,
  ],
  [
    read("solutions/spiral.cpp").replace(/int n\) \{/, "$& try { throw n; } catch (int) {}"),
    /cannot give.*nothing can be caught/s,
  ],
];

test.runIf(ALL)(
  "each fault has its verdict and its line, or the reason why there is none",
  LONG,
  async () => {
    const { page } = await open("#/check/spiral_fix-no.c");
    await fetchCompiler(page);
    for (const [code, words, line] of FAULTS) {
      expect.soft(await verdict(page, code), code).toMatch(words);
      if (line) expect.soft(await marked(page), code).toContain(line);
    }
  },
);

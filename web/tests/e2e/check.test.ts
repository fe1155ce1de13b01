import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { snakekit } from "../command.ts";
import {
  comparable,
  finished,
  LONG,
  marked,
  overhear,
  report,
  start,
  verdict,
} from "./checking.ts";
import { ALL, button, expectAccessible, open, PHONE_OR_BOTH, press, upload } from "./harness.ts";

test.each(PHONE_OR_BOTH)(
  "a bug is found, opened in the lesson, and mended with a tap: %s",
  LONG,
  async (device) => {
    const { page } = await open("#/check/ladders.js", {
      device,
      colorScheme: device === "phone" ? "dark" : "light",
    });
    await expect
      .poll(() => page.locator(".cm-content").innerText())
      .toContain("var snakesAndLadders");
    await expectAccessible(page);
    await press(button(page, "Try it on a solution with a bug"));
    expect(await finished(page)).toContain("Wrong answer");
    expect(await marked(page)).toContain("row % 2");
    await expectAccessible(page);
    const expected = await page.locator("dt:has-text('Expected') + dd").innerText();
    const lesson = await page.getByRole("link", { name: "Open this input" }).getAttribute("href");

    const [sentence, status] = [page.locator("#sentence"), page.locator("#status")];
    expect(await status.innerText()).toBe("First wrong step");
    expect(await report(page)).toContain(await sentence.innerText());
    expect(await page.locator("#listing .faulty [aria-current=true]").count()).toBe(1);
    await press(page.locator("#back"));
    await expect.poll(() => status.textContent()).toBe("");

    expect(await page.locator(".lines .added").count()).toBe(0);
    await press(button(page, "Show the fix"));
    await press(button(page, "Apply the fix and check again"));
    await page.locator(".verdict.passed").waitFor(LONG);
    // The same run, which is now right.
    await page.locator("#slider").press("End");
    await expect.poll(() => page.locator("#working").innerText()).toContain(`is ${expected}.`);
    await press(button(page, "中文"));
    expect(await page.locator(".verdict").innerText()).toMatch(/\p{Script=Han}/u);
    await page.goBack();
    await expect
      .poll(() => page.locator(".cm-content").innerText())
      .toContain("row % 2 === 0 ? across");

    await page.goto(new URL(lesson, page.url()).href);
    await expect.poll(() => page.locator(".answer output").textContent()).toBe(expected);
  },
);

/** A file's own test runs as it is loaded, with the same values as the failing case. */
const OWN_TEST = "print(Solution().snakesAndLadders([[-1, -1], [-1, -1]]))\n";

const SLIPS = [
  ["ladders.py", "ladders", "row = n - 1 - up", "row = n - up", OWN_TEST],
  ["snake.js", "snake", "col >= width", "col > width"],
  ["read.py", "spiral-read", "top += 1", "top += 2"],
  ["walk.js", "spiral", "num <= rows", "num < rows"],
].slice(0, ALL ? undefined : 2);

test("the verdict, input, line, cause and fix are the command's", LONG, async () => {
  const folder = mkdtempSync(join(tmpdir(), "snakekit-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // Each file leads to another page, so the address tells when it has arrived.
  const { page } = await open("#/check/spiral.ts", { before: overhear });
  for (const [name, problem, right, wrong, after = ""] of SLIPS) {
    const listing = readFileSync(`../crates/snakekit-views/listings/${name}`, "utf8");
    const code = listing.replace(right, wrong) + after;
    writeFileSync(join(folder, name), code);
    await upload(page, name, code);
    // An impatient tap, while the file is still being opened.
    await button(page, "Check").click();
    await page.waitForURL(new RegExp(`#/check/${problem}\\.${name.split(".")[1]}`));
    await finished(page);
    const args = [
      "check",
      join(folder, name),
      "--seed",
      "1",
      "--format",
      "json",
      "--fix-time",
      "60",
    ];
    const [native, web] = [snakekit(args), await page.evaluate("found")].map((json) =>
      comparable(JSON.parse(json)),
    );
    expect(native.fix, name).toBeDefined();
    expect(web, name).toEqual(native);
  }
});

test("a fix of several lines is applied with one tap", LONG, async () => {
  const { page } = await open("#/check/spiral-read.js");
  const right = readFileSync("../crates/snakekit-views/listings/read.js", "utf8");
  await start(page, right.replace("top++", "top--").replace("left++", "left--"));
  await finished(page);
  await button(page, "Show the fix").click();
  expect(await report(page)).toContain("change 2 lines");
  await button(page, "Apply the fix and check again").click();
  await page.locator(".verdict.passed").waitFor(LONG);
});

const LUOGU = `n = int(input())
a = [[0] * n for _ in range(n)]
r, c, dr, dc = 0, 0, 0, 1
for k in range(1, n * n):
    a[r][c] = k
    if not (0 <= r + dr < n and 0 <= c + dc < n) or a[r + dr][c + dc]:
        dr, dc = dc, -dr
    r, c = r + dr, c + dc
for row in a:
    print("".join("%3d" % x for x in row))
input("done")`;

test("pasted code finds its language, its problem and its judge", LONG, async () => {
  const { page } = await open("#/check/ladders.js");
  await page.getByText("A move takes one jump at most").waitFor();
  await start(page, "class Solution { public int[][] generateMatrix(int n) { return null; } }");
  await page.getByRole("heading", { name: "This is Java" }).waitFor(LONG);

  await start(page, readFileSync("../crates/snakekit-views/listings/read.js", "utf8"));
  await page.locator(".verdict.passed").waitFor(LONG);
  expect(page.url()).toContain("#/check/spiral-read.js");
  expect(await report(page)).not.toContain("--");

  await start(page, LUOGU);
  await page.getByText(/P5731.*Wrong answer/).waitFor(LONG);
  expect(page.url()).toContain("#/check/spiral-read.py");
  expect(await finished(page)).toContain("First wrong step");
  await button(page, "Show the fix").click();
  expect(await report(page)).not.toContain("--");
  await button(page, "Apply the fix and check again").click();
  await page.locator(".verdict.passed").waitFor(LONG);
  expect(await page.locator(".cm-content").innerText()).toContain("n * n + 1");
});

const FAULTS = {
  js: {
    wrap: (body: string) => `function generateMatrix(n) {\n${body}\n}`,
    endless: "let k = 0;\nwhile (k < n) {\ntry { k *= 2; } catch {}\n}",
    recursion: "return [n].map(generateMatrix);",
    memory: "const all = [];\nfor (;;) all.push(new Float64Array(1e7));",
    printing: 'console.log("<img src=x onerror=alert(1)>");\nthrow "<b onclick=alert(2)>";',
    broken: "let = = 1;",
  },
  py: {
    wrap: (body: string) => `def generateMatrix(n):\n    ${body.replaceAll("\n", "\n    ")}`,
    endless: "k = 0\nwhile k < n:\n    k *= 2",
    recursion: "@cache\ndef deep(k): return deep(k + 1)\nreturn deep(0)",
    memory: "rows = []\nwhile True: rows.append(bytearray(10**8))",
    printing: 'print("<img src=x onerror=alert(1)>")\nraise ValueError("<b onclick=alert(2)>")',
    broken: "x = = 1",
  },
};

// Python starts anew after each of these, which takes long.
test.each(ALL ? (["js", "py"] as const) : (["js"] as const))(
  "a runaway solution is a verdict, and its output stays text: %s",
  LONG,
  async (language) => {
    const { wrap, ...code } = FAULTS[language];
    const { page } = await open(`#/check/spiral.${language}`);
    expect(await verdict(page, wrap(code.endless))).toMatch(/No answer after/);
    expect(await marked(page)).toContain("while");
    expect(await verdict(page, wrap(code.recursion))).toMatch(/recursion|too deep/i);
    expect(await verdict(page, wrap(code.memory))).toMatch(/memory/i);
    const printed = await verdict(page, wrap(code.printing));
    expect(printed).toContain("<img src=x onerror=alert(1)>");
    expect(printed).toContain("<b onclick=alert(2)>");
    expect(await page.locator("[onerror], [onclick]").count()).toBe(0);
    expect(await verdict(page, wrap(code.broken))).toContain("could not be run");
    expect(await marked(page)).toContain("= =");

    await start(page, wrap(code.endless));
    await page.getByText(/Running your solution|It fails|Starting/).waitFor();
    await button(page, "Stop").click();
    await page.locator(".introduction").waitFor();
    await page.locator(".brand").click();
    await expect.poll(() => page.frames().length).toBe(1);
  },
);

test(
  "TypeScript is checked, a link runs nothing, and other languages get the command",
  LONG,
  async () => {
    const { page, context } = await open("#/check/spiral-read.ts");
    const code = `enum Side { Top }
class Peeler { constructor(private rows: number[][]) {}
  peel(): number[] { return this.rows.length ? [...this.rows[Side.Top], ...this.turned().peel()] : []; }
  turned(): Peeler { const rest = this.rows.slice(1); return new Peeler((rest[0] ?? []).map((_, at) => rest.map((row) => row[at])).reverse()); }
}
function spiralOrder(matrix: number[][]): number[] { return new Peeler(matrix).peel(); }`;
    await verdict(page, code);
    expect(await page.locator(".verdict.passed").count()).toBe(1);

    const friend = await context.newPage();
    await friend.goto(page.url());
    await expect.poll(() => friend.locator(".cm-content").innerText()).toContain("Peeler");
    expect([friend.frames().length, friend.workers().length]).toEqual([1, 0]);

    await upload(
      friend,
      "Main.java",
      "class Solution { public int[][] generateMatrix(int n) { return null; } }",
    );
    await friend.getByText("snakekit check solution.java").waitFor();
    await expectAccessible(friend);
  },
);

test(
  "Python reaches neither the network nor the page's storage, and is kept for offline use",
  LONG,
  async () => {
    const allow = /404|Content Security Policy/;
    const { page, host, site } = await open("#/check/spiral.py", {
      serviceWorkers: "allow",
      allow,
    });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const code = `import js
def generateMatrix(n):
    def attempt(work):
        try: work(); return "open"
        except Exception: return "shut"
    def send():
        request = js.XMLHttpRequest.new(); request.open("GET", "${site}probe", False); request.send()
    print(js.origin, attempt(send), attempt(lambda: js.indexedDB.open("a")), attempt(lambda: js.caches), attempt(lambda: js.document))`;
    const files = host.edit;
    host.edit = (name, bytes) => (name.includes("python_stdlib") ? undefined : bytes);
    await start(page, code);
    expect(await finished(page)).toContain("did not arrive");

    host.edit = files;
    expect(await verdict(page, code)).toContain("null shut shut shut shut");
    expect(host.asked.filter((path) => path.includes("probe"))).toEqual([]);

    host.edit = () => undefined;
    await page.reload();
    expect(await verdict(page, "def generateMatrix(n): return [[n + 41]]")).toContain("[[42]]");
  },
);

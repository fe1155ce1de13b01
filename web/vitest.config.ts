import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: process.env.SNAKEKIT_TEST_ALL === "1" ? [] : ["tests/e2e/firefox.test.ts"],
    setupFiles: "tests/e2e/setup.ts",
    // One file works while the other waits. More at a time would starve the solutions under test.
    maxWorkers: 2,
    // So a worker loads Playwright only once.
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});

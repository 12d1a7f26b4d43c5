import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/{cli,terminal,page,conformance}/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    setupFiles: "test/support/seed.ts",
    // Most of the time goes to the programs that the tests start, so every core gets a worker.
    maxWorkers: "100%",
    // Only a guard against hangs: no test measures time.
    testTimeout: 120_000,
  },
});

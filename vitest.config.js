import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/{cli,terminal,page,conformance}/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    setupFiles: "test/support/seed.ts",
    // Only a guard against hangs: no test measures time.
    testTimeout: 120_000,
  },
});

import { defineConfig } from "vitest/config";
import whole from "../vitest.config.js";

// The tests beside the source, which need no build.
export default defineConfig({
  test: { ...whole.test, include: ["src/**/*.test.ts"], globalSetup: [] },
});

import { defineConfig } from "vitest/config";
import whole from "../../vitest.config.js";

// Apart from the other tests, since these need Firefox, WebKit and a display.
export default defineConfig({
  test: { ...whole.test, include: ["test/browsers/*.test.ts"], hookTimeout: 120_000 },
});

import { defineConfig } from "vitest/config";

// Apart from the other tests, since packing rebuilds dist/ and a git install needs the registry.
export default defineConfig({
  test: { include: ["test/install/*.test.ts"], testTimeout: 120_000, hookTimeout: 900_000 },
});

import { defineConfig } from "vitest/config";

// These drive the built command in real Chromium, so run `npm run build` first.
export default defineConfig({
  test: {
    include: ["test/browser/**/*.test.ts"],
    fileParallelism: false,
    execArgv: ["--liftoff-only"],
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["test/browser/**"],
    // Loading the product and compiling the embedded database cost more than most files' tests, so files share them.
    isolate: false,
    maxWorkers: 3,
    restoreMocks: true,
    // Optimising the embedded database's WebAssembly takes longer than it saves in a run this short.
    execArgv: ["--liftoff-only"],
    expect: { poll: { timeout: 60_000, interval: 20 } },
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
});

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages,scripts,test}/**/*.test.ts"],
    // Generous, because a limit here only catches a hang: speed is measured in bench/.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

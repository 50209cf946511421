import { defineConfig } from "vitest/config";

const ON_BOTH_DATABASES = "packages/{store,engine,alerts}/test/*.test.ts";

export default defineConfig({
  test: {
    // Generous, because a limit here only catches a hang: speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: "main",
          include: ["{apps,packages,scripts,test}/**/*.test.ts"],
          exclude: ["**/node_modules/**", "**/test/postgres/**"],
        },
      },
      {
        extends: true,
        test: {
          name: "postgres",
          include: [
            ON_BOTH_DATABASES,
            "apps/server/test/access/*.test.ts",
            "{apps,packages}/*/test/postgres/*.test.ts",
          ],
          globalSetup: "test/support/shared-postgres.ts",
        },
      },
    ],
  },
});

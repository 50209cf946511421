import { defineConfig } from "vitest/config";

// Apart from `npm test`, because it installs the last commit four times, which needs the registry.
export default defineConfig({ test: { include: ["test/packaging/*.check.ts"], testTimeout: 20 * 60_000 } });

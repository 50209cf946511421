import { defineConfig } from "vitest/config";

// Apart from `npm test`, because each install may compile SQLite, which takes minutes.
export default defineConfig({ test: { include: ["test/packaging/*.check.ts"], testTimeout: 20 * 60_000 } });

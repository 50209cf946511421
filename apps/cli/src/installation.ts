import { join } from "node:path";

// The bundle lies in dist/bin, and the dashboard in dist/web.
export const installation = { binFolder: import.meta.dirname, webRoot: join(import.meta.dirname, "../web") };

import { fileURLToPath } from "node:url";

// The bundle lies in dist/bin, and the dashboard in dist/web.
export const installation = {
  binFolder: fileURLToPath(new URL(".", import.meta.url)).slice(0, -1),
  webRoot: fileURLToPath(new URL("../web", import.meta.url)),
};

/** `/belfry` under such a sub-path, else empty. Every script lies in `assets/` just below it. */
export const BASE_PATH = new URL(import.meta.url).pathname.replace(/\/assets\/[^/]+$/, "");

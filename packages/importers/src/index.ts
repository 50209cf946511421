export { locate, locatedRefusal } from "./belfry/locate.ts";
export { importFiles } from "./import-files.ts";
export type { Imported, ImportFile, ImportOptions } from "./importer.ts";

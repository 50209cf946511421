export { readDocument } from "./belfry/belfry.ts";
export { faultLocator, locatedRefusal } from "./belfry/locate.ts";
export { importFiles, kindOf } from "./import-files.ts";
export type { Imported, ImportFile, ImportOptions } from "./importer.ts";

import { pathToFileURL } from "node:url";
import { HOOKS, type Manifest, type Version } from "../protocol.ts";

type Method = (...args: unknown[]) => unknown;
type Members = Record<string, unknown>;

export interface Exports {
  methods: Map<string, Method>;
  manifest: Manifest;
}

function isClass(value: unknown): value is new () => Record<string, Method> {
  return typeof value === "function" && /^class\b/.test(Function.prototype.toString.call(value));
}

export async function loadExports({ file }: Version): Promise<Exports> {
  const { default: main, ...named }: Members = await import(pathToFileURL(file).href);
  // What a CommonJS file exports arrives as the default, and so do a class's static members.
  const members: Members = { ...(typeof main === "string" ? {} : (main as Members)), ...named };
  const { schedules, config, default: nested } = members;
  const runner = nested ?? main;
  const methods = new Map<string, Method>();

  if (isClass(runner)) {
    for (const name of ["run", ...Object.keys(HOOKS), ...Object.keys(schedules ?? {})]) {
      if (typeof runner.prototype[name] === "function") methods.set(name, (...args) => new runner()[name]?.(...args));
    }
  } else if (typeof runner === "function") methods.set("run", runner as Method);

  for (const [name, value] of Object.entries(members)) {
    if (name !== "default" && typeof value === "function" && !isClass(value)) methods.set(name, value.bind(main));
  }
  const values = Object.keys(members).filter((name) => !methods.has(name));
  return { methods, manifest: { methods: [...methods.keys()], values, schedules, config } };
}

/** JSON would drop or change some values in silence: a function, a Map, NaN. */
export function writeManifest(manifest: Manifest): string {
  return JSON.stringify(manifest, (key, value) => {
    const isContainer = ["[object Object]", "[object Array]"].includes(Object.prototype.toString.call(value));
    const isSimple = value == null || ["string", "boolean"].includes(typeof value) || Number.isFinite(value);
    if (isContainer || isSimple) return value;
    throw new TypeError(`"${key}" is not plain data. In schedules and config, use only what JSON can hold.`);
  });
}

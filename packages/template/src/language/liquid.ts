import { didYouMean, type TemplateScope } from "@belfry/model";
import { Context, Drop, Liquid, toValue } from "liquidjs";
import { LRUCache } from "lru-cache";
import { addToDate, formatDate } from "./dates.ts";

export const LONGEST_TEMPLATE = 200_000;
export const LONGEST_RESULT = 10_000_000;
export const ROOT_NAMES = ["vars", "secrets", "params", "run", "upstream"];

/** The other tags read files, or write text that would pass by the escaping. */
const TAGS = ["if", "unless", "case", "for", "break", "continue", "assign", "raw", "comment", "#"];

/** These use the host's zone or chance, or evaluate a value as an expression. */
const UNFIT_FILTERS = /^date_to_|^sample$|_exp$/;

export const liquid = new Liquid({
  strictVariables: true,
  strictFilters: true,
  // `{% if params.x %}` and `{{ params.x | default: 1 }}` are how a template says that a name may be absent.
  lenientIf: true,
  parseLimit: LONGEST_TEMPLATE,
  memoryLimit: LONGEST_RESULT,
  renderLimit: 1000,
});

for (const name of Object.keys(liquid.tags)) if (!TAGS.includes(name)) delete liquid.tags[name];
for (const name of Object.keys(liquid.filters)) if (UNFIT_FILTERS.test(name)) delete liquid.filters[name];

/** Zone arithmetic is slow, and the runs of one slot ask the same questions. */
const recentDates = new LRUCache<string, string>({
  maxSize: 100_000,
  sizeCalculation: (text, key) => text.length + key.length,
});

for (const [name, filter] of Object.entries({ date: formatDate, date_add: addToDate })) {
  liquid.registerFilter(name, function (date: unknown, first: unknown, second: unknown) {
    const { scope } = this.context as RunContext;
    const key = JSON.stringify([name, scope.timezone, scope.run.slot, date, first, second]);
    const text = recentDates.get(key) ?? filter(scope, date, first, second);
    recentDates.set(key, text);
    return text;
  });
}

/** What a template sees of one run. Each insertion adds the secrets that it names. */
export class RunContext extends Context {
  /** ` Did you mean "x"?` for the last name that was not found. */
  hint = () => "";

  constructor(
    readonly scope: TemplateScope,
    options = liquid.options,
  ) {
    const { vars, params, run, upstream } = scope;
    super({ vars, params, run, ...(upstream && { upstream }) }, options, { sync: true }, { liquid });
  }

  /** Liquid would answer a missing `params.size` with the number of keys, and anything under a null with null. */
  override readProperty(...[owner, key]: Parameters<Context["readProperty"]>): unknown {
    if (owner === null) return undefined;
    if (typeof owner !== "object" || Array.isArray(owner) || owner instanceof Drop)
      return super.readProperty(owner, key);
    const written = String(toValue(key));
    const name = this.isHeaders(owner) ? written.toLowerCase() : written;
    if (Object.hasOwn(owner, name)) return Reflect.get(owner, name);
    this.hint = () => didYouMean(name, owner === this.globals ? ROOT_NAMES : Object.keys(owner));
    return undefined;
  }

  private isHeaders(owner: object): boolean {
    const { upstream } = this.scope;
    return [upstream, ...Object.values(upstream?.all ?? {})].some((run) => run?.headers === owner);
  }
}

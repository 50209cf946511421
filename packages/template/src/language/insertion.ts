import type { Json, TemplateScope } from "@belfry/model";
import { analyzeSync, type Emitter, Output, type Template, toValue } from "liquidjs";
import { liquid, type RunContext } from "./liquid.ts";

/** After these a secret is still whole, or in base64, so the masker finds it. */
const FILTERS_FOR_SECRETS = ["default", "strip", "append", "prepend", "raw", "base64_encode"];

const PLAIN_NAME = /^(vars|secrets|params|run)\.([A-Za-z_]\w*)$/;

/** What a template gives: its own text, and the values that it inserts, not yet escaped. */
export type Piece = string | Inserted;

export interface Inserted {
  value: Json;
  by: Insertion;
}

/** One `{{ … }}`. It hands on its value unwritten, because only the place knows how to escape it. */
export class Insertion extends Output {
  readonly secretNames: string[];
  /** Its value comes from variables and secrets alone, so whoever starts a run has no say in it. */
  readonly isConfigured: boolean;
  readonly lastFilter: string | undefined;
  private readonly plainName: [root: "vars" | "secrets" | "params" | "run", name: string] | undefined;

  constructor(token: Output["token"]) {
    super(token, liquid);
    const { filters, initial } = this.value;
    const names = namesReadBy(this);
    const operators = initial.postfix.filter((token) => "operator" in token && token.operator !== "not");
    const values = initial.postfix.filter((token) => !("operator" in token));
    if (values.length !== operators.length + 1 || token.content.startsWith(".")) {
      throw new Error("expected one value, such as params.name");
    }
    this.isConfigured = names.every(([root]) => root === "vars" || root === "secrets");
    this.lastFilter = filters.at(-1)?.name;
    this.secretNames = names.filter(([root]) => root === "secrets").map(secretNameIn);
    if (this.secretNames.length > 0) checkFiltersForSecret(filters.map((filter) => filter.name));
    this.plainName = PLAIN_NAME.exec(token.content)?.slice(1) as typeof this.plainName;
  }

  /** The value of a bare name such as `params.id`, if it has one. Anything else is for Liquid to work out. */
  lookUp(scope: TemplateScope): Inserted | undefined {
    if (!this.plainName) return undefined;
    const [root, name] = this.plainName;
    const value =
      root === "secrets"
        ? scope.secrets.get(name)?.reveal()
        : Object.hasOwn(scope[root], name)
          ? Reflect.get(scope[root], name)
          : undefined;
    const isUsable = typeof value === "number" ? Number.isFinite(value) : value !== undefined;
    return isUsable ? { value, by: this } : undefined;
  }

  override *render(context: RunContext, emitter: Emitter): Generator<unknown> {
    // Only here, and only those that were checked: a computed name such as `[name].TOKEN` reaches no secret.
    const secrets = this.secretNames.map((name) => [name, context.scope.secrets.get(name)?.reveal()]);
    context.push({ secrets: Object.fromEntries(secrets) });
    const value = toValue(yield this.value.value(context, false)) ?? null;
    context.pop();
    if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`the result is ${value}`);
    emitter.write({ value, by: this });
  }
}

/** The names in a node's own arguments, each as its path: `["params", "id"]`. */
export function namesReadBy(node: Template): unknown[][] {
  const alone = { token: node.token, render: node.render, arguments: () => node.arguments?.() ?? [] };
  return Object.values(analyzeSync([alone]).variables).flatMap((uses) => uses.map((use) => use.segments));
}

export function textOf({ value }: Inserted): string {
  if (value === null) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

function secretNameIn([, name, ...deeper]: unknown[]): string {
  if (typeof name !== "string" || deeper.length > 0) throw new Error("name one whole secret, as in secrets.TOKEN");
  return name;
}

function checkFiltersForSecret(filters: string[]): void {
  const encodedAt = filters.indexOf("base64_encode");
  const unfit = filters.find(
    (name, index) => !FILTERS_FOR_SECRETS.includes(name) || (name === "base64_encode" && index > encodedAt),
  );
  if (!unfit) return;
  throw new Error(
    `after the filter ${unfit}, the secret could not be masked in logs. Values are escaped for you; ` +
      `beside a secret, use only ${FILTERS_FOR_SECRETS.join(", ")} (once)`,
  );
}

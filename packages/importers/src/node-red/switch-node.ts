import { credentialsOf } from "../harvest/credentials.ts";
import type { Fields } from "./fields.ts";
import { type FlowNode, labelOf } from "./flows.ts";
import { type Passage, type Route, withGap } from "./route.ts";
import { conditionsOf, LONGEST_SUBJECT, type Rule, testOf } from "./rules.ts";
import { typedValue } from "./settings.ts";
import { NO_ANSWER } from "./statuses.ts";
import { isScalar, Late, STATUS, type Value } from "./values.ts";

/** Without an answer, `msg.statusCode` is the name of the error, such as this one. */
const ERROR_CODE = "ECONNREFUSED";
/** Leaves room for the status in a condition of 1,000 characters. */
const LONGEST_TESTS = 900;

/** The route where a rule holds, and where it does not. One that is never taken is absent. */
type Fork = [holds: Route | undefined, fails: Route | undefined];

export function passSwitch(node: FlowNode, route: Route): Passage {
  const { fields } = node;
  const subject = typedValue(fields.text("property"), fields.word("propertyType") || "msg", node, route.message);
  const checksAll = fields.word("checkall") !== "false";
  const gap = `The ${labelOf(node)} decides by something that Belfry cannot test here.`;
  const fork = (from: Route, rule: Rule): Fork => {
    const found = forkOf(from, subject, rule);
    if (found) return found;
    const unsure = from.gaps.at(-1)?.node === node ? from : withGap(from, node, gap);
    return [unsure, unsure];
  };

  let unmatched: Route | undefined = route;
  const routes = fields.records("rules").map((ruleFields) => {
    const rule = readRule(ruleFields, node, route);
    const before = unmatched;
    if (rule.operator === "else") {
      // With all rules checked, an "otherwise" starts the count afresh for the next one.
      unmatched = checksAll ? route : undefined;
      return before;
    }
    const [holds, fails] = before ? fork(before, rule) : [];
    unmatched = fails;
    return checksAll ? fork(route, rule)[0] : holds;
  });
  return { routes };
}

function readRule(fields: Fields, node: FlowNode, { message }: Route): Rule {
  const operator = fields.word("t");
  const operand = (key: string) => {
    const text = fields.text(key);
    // The oldest rules have no type, and an "is of type" has that type's name.
    const guessed = text !== "" && Number.isFinite(Number(text)) ? "num" : "str";
    return typedValue(text, operator === "istype" ? "str" : fields.word(`${key}t`) || guessed, node, message);
  };
  return { operator, value: operand("v"), upper: operand("v2"), ignoresCase: fields.flag("case") };
}

function forkOf(route: Route, subject: Value, rule: Rule): Fork | undefined {
  const { cause } = route;
  if (isScalar(subject)) {
    const test = route.isOpaque || String(subject).length > LONGEST_SUBJECT ? undefined : testOf(rule);
    return test && (test(subject) ? [route, undefined] : [undefined, route]);
  }
  if (!(subject instanceof Late) || subject.root !== "upstream" || cause.kind === "start") return undefined;
  if (cause.kind === "hook") return headerFork(route, subject, rule);

  if (subject === STATUS) {
    const test = testOf(rule);
    const where = (wanted: boolean) => {
      const statuses = cause.statuses.filter((code) => test?.(code === NO_ANSWER ? ERROR_CODE : code) === wanted);
      return statuses.length > 0 ? { ...route, cause: { ...cause, statuses } } : undefined;
    };
    return test && [where(true), where(false)];
  }
  const conditions = conditionsOf(subject, rule);
  if (!conditions) return cause.kind === "callback" ? headerFork(route, subject, rule) : undefined;
  if ([...cause.tests, ...conditions].join(" and ").length > LONGEST_TESTS) return undefined;
  const given = (test: string) => ({ ...route, cause: { ...cause, tests: [...new Set([...cause.tests, test])] } });
  return [given(conditions[0]), given(conditions[1])];
}

/** A flow that checks its caller's headers. A hook can do that too, and a callback's URL is a credential itself. */
function headerFork(route: Route, { path: [part, name] }: Late, { operator, value }: Rule): Fork | undefined {
  const { cause } = route;
  const expected = value instanceof Late && value.isConfigured ? value : isScalar(value) && String(value);
  if (part !== "headers" || !name || !expected || !/^n?eq$/.test(operator)) return undefined;
  const isCredential = typeof expected !== "string" || credentialsOf(expected, name).length > 0;
  let fork: Fork;
  if (cause.kind === "hook") {
    const admitted = { ...route, cause: { ...cause, headers: [...cause.headers, [name, expected] as const] } };
    fork = [admitted, withGap(route, cause.node, "It is for calls with a wrong header, which a hook refuses.")];
  } else if (isCredential) fork = [route, undefined];
  else return undefined;
  return operator === "eq" ? fork : [fork[1], fork[0]];
}

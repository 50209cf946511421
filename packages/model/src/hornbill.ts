import * as z from "zod";
import { invalidAt } from "./refusal.ts";
import { closedObject } from "./validation.ts";
import { quote } from "./wording.ts";

const PARAM_LEVELS = 10;

export interface HornbillParam {
  name: string;
  value?: string;
  params?: HornbillParam[];
}

function shapedLike(pattern: RegExp, what: string, remedy: string) {
  return z
    .string()
    .max(500, { abort: true })
    .regex(pattern, { error: (issue) => `${quote(issue.input)} is not ${what}. ${remedy}.` });
}

const ElementName = shapedLike(
  /^[A-Za-z_][\w.-]*$/,
  "a name that XML allows",
  "Start with a letter, then use letters, digits, dot, dash and underscore",
);

// Each level has a schema of its own, because a recursive one would follow a hostile depth before any limit could speak.
function paramList(levels: number): z.ZodType<HornbillParam[], HornbillParam[]> {
  if (levels === 0) return z.never(`Parameters nest at most ${PARAM_LEVELS} levels deep. Flatten them.`);
  const param = closedObject({
    name: ElementName,
    value: z.string().optional(),
    params: paramList(levels - 1).optional(),
  }).refine(({ value, params }) => (value === undefined) !== (params === undefined), {
    error: 'A parameter has either "value" or "params". For an empty one, write value: "".',
    when: ({ issues }) => issues.length === 0,
  });
  return z.array(param);
}

export const HornbillAction = closedObject({
  type: z.literal("hornbill"),
  instance: z.string().min(1).describe("The instance's id, or the address of its API."),
  apiKey: z.string("The API key is required, as text: {{ secrets.HORNBILL }}, say.").min(1),
  service: shapedLike(
    /^(?!(.*\/)?\.\.?(\/|$))[\w.-]+(\/[\w.-]+)*$/,
    "the name of a service",
    "Write it as apps/com.hornbill.servicemanager/Incidents",
  ),
  method: shapedLike(/^[\w.-]+$/, "the name of a method", "Write it as logIncident"),
  params: paramList(PARAM_LEVELS).optional().describe("In the order in which they are sent."),
});
export type HornbillAction = z.output<typeof HornbillAction>;

/** The address of an instance's API, or the id under which that address is looked up. */
export type HornbillInstance = { endpoint: string } | { id: string };

export function readHornbillInstance(text: string): HornbillInstance {
  const written = text.trim();
  if (/^\w[\w.-]*$/.test(written)) return { id: written };
  if (/^https?:\/\/[^/?#@{][^?#@{]*$/i.test(written) && URL.canParse(written)) {
    return { endpoint: written.replace(/(?<!\/)\/+$/, "") };
  }
  // Quoted whole or not at all: a secret that is cut short cannot be masked.
  const shown = /[?@]/.test(written) ? "This" : `"${written}"`;
  throw invalidAt(
    "",
    `${shown} is no instance. Give its id, such as acme, or its API's address, from https:// on and with no query or password.`,
  );
}

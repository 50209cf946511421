import { type Hook, invalidAt, type SavedJob, type TemplateScope, within } from "@belfry/model";
import { type Field, textField } from "@belfry/template";
import { isSameText } from "./same-text.ts";

export interface HookGuard {
  methods: string[];
  perMinute: number;
  secretNames: readonly string[];
  /** Throws if a secret or variable that it needs is not set. */
  admits(request: { token?: string; headers: Readonly<Record<string, string>> }, scope: TemplateScope): boolean;
}

const FROM_SECRET = 'so that it is not stored in the job. Save it as a secret, and write "{{ secrets.NAME }}".';

export function guardOf({ method, token, headers = {}, perMinute }: Hook, { action }: SavedJob): HookGuard {
  const tokenField = token === undefined ? undefined : within("token", () => textField(token));
  if (tokenField?.secretNames.length === 0)
    throw invalidAt("token", `The token must come from a secret, ${FROM_SECRET}`);
  const headerFields = Object.entries(headers).map(
    ([name, text]) => [name.toLowerCase(), within(`headers.${name}`, () => textField(text))] as const,
  );
  const secretNames = [...(tokenField?.secretNames ?? []), ...headerFields.flatMap(([, field]) => field.secretNames)];
  if (secretNames.length === 0)
    throw invalidAt(
      "",
      `No hook is open to all. Give it a "token", or "headers" of which one comes from a secret, ${FROM_SECRET}`,
    );

  return {
    methods: method ? [method] : action.type === "heartbeat" ? ["GET", "POST"] : ["POST"],
    perMinute,
    secretNames,
    admits(request, scope) {
      // A secret pasted with its newline must still match a header, which cannot have one.
      const matches = (given: string | undefined, field: Field<string>) => {
        const expected = field.render(scope).trim();
        return isSameText(given ?? "", expected) && expected !== "";
      };
      const verdicts = headerFields.map(([name, field]) => matches(request.headers[name], field));
      return [!tokenField || matches(request.token, tokenField), ...verdicts].every(Boolean);
    },
  };
}

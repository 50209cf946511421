import { type HttpAction, Refusal } from "@belfry/model";
import { hasTemplateSyntax, headerField, urlField } from "@belfry/template";
import type { Draft } from "../harvest/draft.ts";
import type { Request } from "./request.ts";
import { BLANK, type Templates } from "./templates.ts";
import { partsOf, Unknown, type Value } from "./values.ts";

/** For a disabled job whose URL is not known. No such host can exist. */
const NOWHERE = "https://unknown.invalid/";

export function actionOf(request: Request, draft: Draft, templates: Templates): HttpAction {
  const { method, headers, content, login, hasCallback } = request;
  const action: HttpAction = { type: "http", method, url: urlOf(request.url, templates) };
  if (headers.size > 0) {
    action.headers = Object.fromEntries([...headers].map(([name, value]) => [name, headerOf(name, value, templates)]));
  }
  if (content?.kind === "body") action.body = templates.text(content.value, "", true);
  if (content?.kind === "json") action.json = templates.json(content.value);
  if (content?.kind === "form") action.form = templates.form(content.value);
  if (login) {
    const secret = (field: string, value?: string) => (value ? draft.secret(field, value) : templates.missing(field));
    const username = () => (login.user ? draft.text(login.user) : templates.missing("user"));
    action.auth =
      login.kind === "bearer"
        ? { bearer: secret("token", login.password) }
        : { basic: { username: username(), password: secret("password", login.password) } };
  }
  if (hasCallback) action.callback = true;
  return action;
}

function urlOf(value: Value, templates: Templates): string {
  const url = templates.text(value, "", true);
  const [start] = partsOf(value);
  if (start instanceof Unknown) return NOWHERE;
  const isCallable = typeof start !== "string" || /^https?:\/\/(?!\/)/i.test(start);
  if (isCallable && (hasTemplateSyntax(url) ? isAccepted(() => urlField(url)) : URL.canParse(url))) return url;
  templates.needs.add("an http or https URL whose host is fixed, or comes from a variable");
  return NOWHERE;
}

function headerOf(name: string, value: Value, templates: Templates): string {
  const text = templates.text(value, name);
  if (isAccepted(() => headerField(text))) return text;
  templates.needs.add(`a line break in the header ${name}`);
  return BLANK;
}

/** What the engine would refuse must not keep the file's other jobs from arriving. */
function isAccepted(compile: () => unknown): boolean {
  try {
    compile();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

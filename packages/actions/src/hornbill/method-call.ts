import { type HornbillAction, type HornbillInstance, type HornbillParam, readHornbillInstance } from "@belfry/model";
import { Field, headerField, hornbillValueField, urlField } from "@belfry/template";
import type { Request } from "../http/request.ts";

export interface MethodCall {
  instance: HornbillInstance;
  /** What follows the endpoint in the URL. */
  path: string;
  message: Omit<Request, "target">;
}

export function methodCallField({ instance, apiKey, service, method, params = [] }: HornbillAction): Field<MethodCall> {
  return Field.record({
    // As a URL, so that no run's parameters can choose where the key goes.
    instance: Field.at("instance", () => urlField(instance).map(readHornbillInstance)),
    key: Field.at("apiKey", () => headerField(apiKey)),
    elements: elementsField(params),
  }).map(({ instance, key, elements }) => ({
    instance,
    path: `/${service}/?method=${method}`,
    message: {
      method: "POST",
      headers: [
        ["Content-Type", "text/xmlmc"],
        ["Authorization", `ESP-APIKEY ${key}`],
      ],
      body: `<methodCall service="${service}" method="${method}">${elements && `<params>${elements}</params>`}</methodCall>`,
      ca: undefined,
      expect: undefined,
    },
  }));
}

function elementsField(params: HornbillParam[]): Field<string> {
  const elements = params.map(({ name, value = "", params: inner }, index) =>
    Field.at(`params[${index}]`, () =>
      inner ? elementsField(inner) : Field.at("value", () => hornbillValueField(value)),
    ).map((content) => `<${name}>${content}</${name}>`),
  );
  return Field.list(elements).map((all) => all.join(""));
}

import { type HornbillAction, type HornbillParam, type Performer, SECOND } from "@belfry/model";
import { credentialsIn } from "@belfry/template";
import { CALLS_PER_ORIGIN, type Network } from "../http/network.ts";
import { describeDryRun } from "../http/transcript.ts";
import { alreadyEnded, failureFrom } from "../outcomes.ts";
import { Endpoints } from "./endpoints.ts";
import { Invocation } from "./invocation.ts";
import { type MethodCall, methodCallField } from "./method-call.ts";

export function createHornbillPerformer(network: Network): Performer<HornbillAction> {
  const endpoints = new Endpoints(network);
  return {
    prepare(action) {
      const field = methodCallField(action);
      return {
        lane: `hornbill ${action.instance}`,
        laneWidth: () => CALLS_PER_ORIGIN,
        defaultTimeoutMs: 30 * SECOND,
        secretNames: field.secretNames,
        credentials: [...credentialsIn(action.apiKey, "apiKey"), ...credentialsAmong(action.params ?? [])],
        start(attempt) {
          try {
            const call = field.render(attempt.scope);
            if (!attempt.dryRun) return new Invocation(call, attempt, network, endpoints);
            attempt.log.note(rehearse(call, attempt.runId));
            return alreadyEnded({ succeeded: true });
          } catch (error) {
            return alreadyEnded(failureFrom(error));
          }
        },
      };
    },
    close: async () => endpoints.close(),
  };
}

function credentialsAmong(params: HornbillParam[]): string[] {
  return params.flatMap(({ name, value, params: inner }) =>
    inner ? credentialsAmong(inner) : credentialsIn(value, name),
  );
}

function rehearse({ instance, path, message }: MethodCall, runId: string): string {
  const endpoint = "endpoint" in instance ? instance.endpoint : `(the endpoint of ${instance.id})`;
  return describeDryRun({ ...message, target: { shown: endpoint + path } }, runId);
}

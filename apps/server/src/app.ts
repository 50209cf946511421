import type { Alerting } from "@belfry/alerts";
import type { Engine } from "@belfry/engine";
import { type Clock, LIMITS } from "@belfry/model";
import cookie from "@fastify/cookie";
import Fastify, { type FastifyInstance } from "fastify";
import { readBodies } from "./http/bodies.ts";
import { compressAnswers } from "./http/compression.ts";
import { serveDashboard } from "./http/dashboard.ts";
import { documentRoutes } from "./http/openapi.ts";
import { problemHandler } from "./http/problems.ts";
import { sendSafetyHeaders } from "./http/safety-headers.ts";
import { validateRequests } from "./http/validation.ts";
import { attachSocket } from "./live/socket.ts";
import type { ModuleDesk } from "./modules/module-desk.ts";
import type { Journal } from "./process/journal.ts";
import { alertRoutes } from "./routes/alerts.ts";
import { attachmentRoutes } from "./routes/attachments.ts";
import { auditRoutes } from "./routes/audit.ts";
import { bulkRoutes } from "./routes/bulk.ts";
import { bundleRoutes } from "./routes/bundles.ts";
import { calendarRoutes } from "./routes/calendars.ts";
import { callbackRoutes } from "./routes/callbacks.ts";
import { channelRoutes } from "./routes/channels.ts";
import { flowRoutes } from "./routes/flows.ts";
import { healthRoutes } from "./routes/health.ts";
import { hookRoutes } from "./routes/hooks.ts";
import { importRoutes } from "./routes/import.ts";
import { instanceRoutes } from "./routes/instance.ts";
import { jobRoutes } from "./routes/jobs.ts";
import { metricRoutes } from "./routes/metrics.ts";
import { moduleRoutes } from "./routes/modules.ts";
import { nodeRoutes } from "./routes/nodes.ts";
import { queueRoutes } from "./routes/queues.ts";
import { runRoutes } from "./routes/runs.ts";
import { scheduleRoutes } from "./routes/schedules.ts";
import { secretRoutes } from "./routes/secrets.ts";
import { signInRoutes } from "./routes/sign-in.ts";
import { singleSignOnRoutes } from "./routes/single-sign-on.ts";
import { timelineRoutes } from "./routes/timeline.ts";
import { tokenRoutes } from "./routes/tokens.ts";
import { unknownRoutes } from "./routes/unknown.ts";
import { userRoutes } from "./routes/users.ts";
import { variableRoutes } from "./routes/variables.ts";
import type { Access } from "./sign-in/access.ts";
import { requireSignIn } from "./sign-in/hook.ts";
import type { RunTally } from "./watching/run-tally.ts";

export interface AppParts extends Access {
  engine: Engine;
  alerts: Alerting;
  modules: ModuleDesk;
  clock: Clock;
  journal: Journal;
  tally: RunTally;
  /** Settles once the engine has started, which is after the port is bound. */
  started: Promise<void>;
  /** The folder of the built dashboard. */
  webRoot: string;
}

const ROUTES = [
  healthRoutes,
  signInRoutes,
  singleSignOnRoutes,
  instanceRoutes,
  jobRoutes,
  runRoutes,
  flowRoutes,
  bundleRoutes,
  callbackRoutes,
  hookRoutes,
  scheduleRoutes,
  queueRoutes,
  nodeRoutes,
  calendarRoutes,
  variableRoutes,
  secretRoutes,
  bulkRoutes,
  timelineRoutes,
  attachmentRoutes,
  moduleRoutes,
  importRoutes,
  auditRoutes,
  alertRoutes,
  channelRoutes,
  userRoutes,
  tokenRoutes,
  metricRoutes,
  unknownRoutes,
];

export async function buildApp(parts: AppParts): Promise<FastifyInstance> {
  const answerWithProblem = problemHandler(parts.journal);
  const app = Fastify({
    bodyLimit: LIMITS.requestBytes,
    // Well above the longest name, so that the name's own rule explains the refusal.
    routerOptions: { maxParamLength: LIMITS.nameLength * 10 },
    // A proxy is believed about the scheme and host only: no address ever grants access.
    trustProxy: true,
    forceCloseConnections: true,
    return503OnClosing: false,
    frameworkErrors: answerWithProblem,
  });
  app.setErrorHandler(answerWithProblem);
  await sendSafetyHeaders(app);
  await app.register(cookie);
  requireSignIn(app, parts);
  readBodies(app);
  validateRequests(app);
  await app.register(serveDashboard, parts);
  await compressAnswers(app);
  await documentRoutes(app);
  for (const routes of ROUTES) app.register(routes, parts);
  attachSocket(app, parts);
  return app;
}

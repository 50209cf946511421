import { Settings, SettingsChange, Status } from "@belfry/model";
import { FOR_OPERATORS, FOR_VIEWERS, type Routes } from "./conventions.ts";

const tags = ["instance"];

export const instanceRoutes: Routes = async (app) => {
  app.get(
    "/api/status",
    { ...FOR_VIEWERS, schema: { tags, summary: "The server's state", response: { 200: Status } } },
    async ({ engine }) => engine.status(),
  );

  for (const [verb, paused] of Object.entries({ pause: true, resume: false })) {
    const summary = paused ? "Pause everything" : "End the global pause";
    app.post(
      `/api/${verb}`,
      { ...FOR_OPERATORS, schema: { tags, summary, response: { 200: Status } } },
      async ({ engine }) => {
        await engine.setPaused(paused);
        return engine.status();
      },
    );
  }

  app.get(
    "/api/settings",
    { ...FOR_VIEWERS, schema: { tags, summary: "Read the settings", response: { 200: Settings } } },
    async ({ engine }) => engine.settings.get(),
  );

  app.patch(
    "/api/settings",
    { schema: { tags, summary: "Change some settings", body: SettingsChange, response: { 200: Settings } } },
    ({ engine, body }) => engine.settings.change(body),
  );
};

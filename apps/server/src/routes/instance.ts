import { Settings, SettingsChange, Status } from "@belfry/model";
import type { Routes } from "./conventions.ts";

const tags = ["instance"];

export const instanceRoutes: Routes = async (app, { engine }) => {
  app.get("/api/status", { schema: { tags, summary: "The server's state", response: { 200: Status } } }, async () =>
    engine.status(),
  );

  for (const [verb, paused] of Object.entries({ pause: true, resume: false })) {
    const summary = paused ? "Pause everything" : "End the global pause";
    app.post(`/api/${verb}`, { schema: { tags, summary, response: { 200: Status } } }, async () => {
      await engine.setPaused(paused);
      return engine.status();
    });
  }

  app.get("/api/settings", { schema: { tags, summary: "Read the settings", response: { 200: Settings } } }, async () =>
    engine.settings.get(),
  );

  app.patch(
    "/api/settings",
    { schema: { tags, summary: "Change some settings", body: SettingsChange, response: { 200: Settings } } },
    ({ body }) => engine.settings.change(body),
  );
};

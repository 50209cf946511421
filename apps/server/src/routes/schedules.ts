import { closedObject, Dialect, Preview, PreviewRequest, Schedule } from "@belfry/model";
import { scheduleFromText } from "@belfry/schedule";
import * as z from "zod";
import { FOR_VIEWERS, type Routes } from "./conventions.ts";

const tags = ["schedules"];

const ScheduleText = closedObject({ text: z.string().max(1000), dialect: Dialect.optional() });

export const scheduleRoutes: Routes = async (app, { engine }) => {
  app.post(
    "/api/schedules/preview",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "The next slots, and a sentence", body: PreviewRequest, response: { 200: Preview } },
    },
    async ({ body }) => engine.preview(body),
  );

  app.post(
    "/api/schedules/read",
    {
      ...FOR_VIEWERS,
      schema: { tags, summary: "Turn a line of text into a schedule", body: ScheduleText, response: { 200: Schedule } },
    },
    async ({ body }) => scheduleFromText(body.text, body.dialect),
  );
};

import { Lane, Load, LoadQuery, pageOf, TimelineQuery } from "@belfry/model";
import { FOR_VIEWERS, type Routes } from "./conventions.ts";

const tags = ["timeline"];

export const timelineRoutes: Routes = async (app, { engine: { timeline } }) => {
  app.get(
    "/api/timeline",
    {
      ...FOR_VIEWERS,
      schema: {
        tags,
        summary: "List each job's past and future runs in a span of time",
        querystring: TimelineQuery,
        response: { 200: pageOf(Lane) },
      },
    },
    ({ query }) => timeline.lanes(query),
  );

  app.get(
    "/api/timeline/load",
    {
      ...FOR_VIEWERS,
      schema: {
        tags,
        summary: "Count the runs in each part of a span",
        querystring: LoadQuery,
        response: { 200: Load },
      },
    },
    ({ query }) => timeline.load(query),
  );
};

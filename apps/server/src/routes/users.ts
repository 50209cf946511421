import { NewUser, PageQuery, pageOf, UserChange, UserName, UserView } from "@belfry/model";
import * as z from "zod";
import { NO_CONTENT } from "../http/openapi.ts";
import { SSO_PREFIX } from "../sign-in/single-sign-on.ts";
import { namedByPath, pageByName, type Routes } from "./conventions.ts";

const tags = ["users"];

const AnyName = z
  .string()
  .toLowerCase()
  .regex(/^\P{Cc}*$/u, "A name is one line.");
const LocalName = AnyName.refine((name) => !name.startsWith(SSO_PREFIX), {
  error: "This user comes from single sign-on. Change their groups at the provider.",
}).pipe(UserName);

export const userRoutes: Routes = async (app, { users }) => {
  app.get(
    "/api/users",
    { schema: { tags, summary: "List users", querystring: PageQuery, response: { 200: pageOf(UserView) } } },
    async ({ query }) => pageByName(await users.list(), query),
  );

  app.post(
    "/api/users",
    { schema: { tags, summary: "Create a user", body: NewUser, response: { 201: UserView } } },
    async ({ actor, body }, reply) => reply.code(201).send((await users.save(actor, body, { mustBeNew: true })).user),
  );

  app.put(
    "/api/users/:name",
    {
      schema: {
        tags,
        summary: "Create a user, or change one's role or password",
        description: "A change ends the user's sessions.",
        params: z.object({ name: LocalName }),
        body: UserChange,
        response: { 200: UserView, 201: UserView },
      },
    },
    async ({ actor, params, body }, reply) => {
      const { user, created } = await users.save(actor, namedByPath(body, params.name));
      return reply.code(created ? 201 : 200).send(user);
    },
  );

  app.delete(
    "/api/users/:name",
    {
      schema: {
        tags,
        summary: "Delete a user, with their sessions and tokens",
        params: z.object({ name: AnyName }),
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await users.remove(actor, params.name);
      return reply.code(204).send();
    },
  );
};

import { io } from "socket.io-client";
import { expect, onTestFinished } from "vitest";
import { emptyDatabase } from "../../../../packages/store/test/databases.ts";
import { testApp } from "../test-app.ts";

export const PASSWORD = "correct horse battery";

export const next = (socket, event) => new Promise((resolve) => socket.once(event, (...values) => resolve(values)));

export const cookiesOf = (response) => response.cookies.map(({ name, value }) => `${name}=${value}`).join("; ");

/** The app on this run's kind of database, with ways to act as somebody else than the admin token. */
export async function teamApp(options = {}) {
  const database = options.database ?? (await emptyDatabase());
  const belfry = await testApp({ ...options, database });
  const { app, api } = belfry;
  const url = await app.listen({ host: "127.0.0.1", port: 0 });

  function holding(headers) {
    const call = (method, path: string, payload?) => app.inject({ method, url: path, payload, headers });
    return {
      headers,
      call,
      status: async () => (await call("GET", "/api/me")).statusCode,
      async api(method, path: string, payload?) {
        const response = await call(method, path, payload);
        expect(response.statusCode, response.body).toBeLessThan(300);
        return response.body === "" ? undefined : response.json();
      },
      connect() {
        const socket = io(url, {
          transports: ["websocket"],
          reconnection: false,
          forceNew: true,
          extraHeaders: headers,
        });
        onTestFinished(() => void socket.close());
        return new Promise((resolve, reject) =>
          socket.on("connect", () => resolve(socket)).on("connect_error", reject),
        );
      },
    };
  }

  const login = (name: string, password = PASSWORD, request = {}) =>
    app.inject({ method: "POST", url: "/api/login", payload: { name, password }, ...request });

  async function user(name: string, role: string) {
    await api("POST", "/api/users", { name, role, password: PASSWORD });
    return holding({ cookie: cookiesOf(await login(name)) });
  }

  async function token(name: string, role: string, { maker = belfry, ...more } = {}) {
    const issued = await maker.api("POST", "/api/tokens", { name, role, ...more });
    return { ...holding({ authorization: `Bearer ${issued.token}` }), issued };
  }

  const audit = async (query = "") => (await api("GET", `/api/audit?${query}`)).items;

  /** Starts an approval job, and answers with the id of its run once that waits. */
  async function waitingRun(job: string): Promise<string> {
    const { id } = await api("POST", `/api/jobs/${job}/run`);
    await new Promise<void>((resolve) => {
      const check = async () => {
        if ((await belfry.engine.runs.get(id)).status !== "waiting") return;
        stopListening();
        resolve();
      };
      const stopListening = belfry.engine.onChange(check);
      void check();
    });
    return id;
  }

  return { ...belfry, database, url, holding, login, user, token, audit, waitingRun };
}

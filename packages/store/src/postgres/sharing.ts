import type pg from "pg";
import type { Sharing } from "../store.ts";
import { applicationName, type Connections } from "./connections.ts";
import { CHANNEL } from "./session.ts";

export class PostgresSharing implements Sharing {
  private readonly listeners: ((node: string) => void)[] = [];
  private listening: Promise<pg.Client> | undefined;

  constructor(private readonly connections: Connections) {}

  onNotice(listener: (node: string) => void): void {
    this.listeners.push(listener);
  }

  async listen(): Promise<void> {
    this.listening ??= this.connect();
    await this.listening.catch((error) => {
      this.listening = undefined;
      throw error;
    });
  }

  async isConnected(holder: string): Promise<boolean> {
    const connections = "select 1 from pg_stat_activity where application_name = $1";
    return (await this.connections.executeOn()(connections, [applicationName(holder)])).length > 0;
  }

  async disconnect(holder: string): Promise<void> {
    // Only a role's own connections may be cut. The others lose their locks by the idle timeout.
    const cut =
      "select pg_terminate_backend(pid) from pg_stat_activity where application_name = $1 and usename = current_user";
    await this.connections.executeOn()(cut, [applicationName(holder)]);
  }

  async close(): Promise<void> {
    await this.listening?.then(
      (client) => client.end(),
      () => {},
    );
  }

  private async connect(): Promise<pg.Client> {
    const client = await this.connections.dedicated();
    client.once("end", () => {
      this.listening = undefined;
    });
    client.on("notification", ({ payload = "" }) => {
      for (const listener of this.listeners) listener(payload.slice(0, payload.indexOf(" ")));
    });
    await this.connections.executeOn(client)(`listen ${CHANNEL}`, []);
    return client;
  }
}

import { invalidAt, quote } from "@belfry/model";
import type { Draft } from "../harvest/draft.ts";
import type { Harvest } from "../harvest/harvest.ts";
import type { ImportFile, ImportOptions } from "../importer.ts";
import { unquoted } from "./environment.ts";
import { formOf, splitUser, startsWithAccount } from "./form.ts";
import type { Line } from "./lines.ts";

const SPOOL = /\/(?:spool\/cron(?:\/crontabs|\/tabs)?|(?:at|cron)\/tabs)\/([\w.$-]+)$/;
const SYSTEM_PLACE = /(^|\/)(etc\/crontab|cron\.d\/[^/]+)$/;
/** A program, a working directory or a PATH in somebody's home. */
const IN_HOME = /(?:^|\bcd |\b(?:sh|bash|php|node|python3?) )\/(?:home|Users)\/([\w.-]+)/;
const SAY_WHOSE = "To say whose crontab this is, add a line LOGNAME=name.";

/** As whom the lines of one file ran, and what becomes of that. */
export class Rights {
  readonly #server: ImportOptions["user"];
  readonly #hasUsers: boolean;
  readonly #owner: string | undefined;
  /** Set if the lines would run as root, though something says that they are another user's. */
  readonly #suspicion: string | undefined;

  constructor(file: ImportFile, lines: Line[], harvest: Harvest, server: ImportOptions["user"]) {
    const { text, filename = "", ownerId } = file;
    const entries = lines.filter((line) => line.kind === "entry");
    const assignments = lines.filter((line) => line.kind === "assignment");
    const spoolOwner = SPOOL.exec(filename)?.[1];
    const isSystem = harvest.file !== undefined || SYSTEM_PLACE.test(filename);
    const { hasUsers, guessed } = spoolOwner || isSystem ? { hasUsers: !spoolOwner } : formOf(text, entries);
    this.#server = server;
    this.#hasUsers = hasUsers;
    if (guessed) {
      const reading = hasUsers
        ? "the user who runs it. If it is a program, write it with its path"
        : "a program. If it is a user, import the file from a folder named cron.d";
      harvest.note("warning", `The word after the times is read as ${reading}.`, { line: entries[0]?.line });
    }
    if (hasUsers || entries.length === 0) return;

    this.#owner = spoolOwner;
    if (spoolOwner) return;
    const stated = assignments.findLast(({ name }) => name === "LOGNAME");
    if (stated && /^[\w.$-]+$/.test(unquoted(stated.written))) {
      this.#owner = unquoted(stated.written);
      // Whoever wrote the file could claim any name.
      harvest.note("warning", `The jobs run as ${this.#owner}, as this line says.`, { line: stated.line });
      return;
    }
    const account = server.isGuess ? "the server's user" : `${server.name}, as Belfry does`;
    const outcome = `The file does not say whose crontab it is, so its jobs run as ${account}`;
    if (server.isRoot || server.isGuess) {
      harvest.note("warning", `${outcome}: that may be more rights than they had. ${SAY_WHOSE}`);
    } else harvest.note("info", `${outcome}. ${SAY_WHOSE}`);
    if (!server.isRoot) return;
    const paths = assignments.filter(({ name }) => /^(HOME|PATH)$/.test(name));
    const places = [
      ...entries.map(({ rest }) => rest),
      ...paths.flatMap(({ written }) => unquoted(written).split(":")),
    ];
    const resident = places.map((place) => IN_HOME.exec(place)?.[1]).find(Boolean);
    if (resident) this.#suspicion = `the file looks like that of ${quote(resident)}`;
    else if (ownerId) this.#suspicion = `the file comes from the user with the id ${ownerId}`;
  }

  /** `user` is missing if a system crontab's line names none. */
  split(rest: string): { user: string | undefined; command: string } {
    return this.#hasUsers
      ? (splitUser(rest) ?? { user: undefined, command: rest })
      : { user: this.#owner, command: rest };
  }

  check(job: Draft, user: string | undefined, command: string): void {
    const { name, isRoot } = this.#server;
    if (this.#hasUsers && !user) {
      throw invalidAt("", "In a system crontab, a user's name stands between the times and the command. Add it.");
    }
    if (user && user !== name && !isRoot) {
      job.disable(`It ran as ${quote(user)}. Belfry runs as ${quote(name)}, and only root can change the user.`);
    }
    if (this.#suspicion) job.disable(`It would run as root, but ${this.#suspicion}. ${SAY_WHOSE}`);
    if (!this.#hasUsers && startsWithAccount(command)) {
      job.disable("The command starts with a user's name, which only a system crontab has. Remove the name.");
    }
  }
}

import type { Entry } from "./lines.ts";

/** Whether a user's name stands between the times and the command. `guessed`: nothing settles it. */
export interface Form {
  hasUsers: boolean;
  guessed?: boolean;
}

const set = (words: string) => new Set(words.split(" "));

const ACCOUNTS = set("root www-data nobody daemon postgres apache munin ubuntu pi ec2-user");
const PROGRAMS = set(
  "cd test [ command echo printf date sleep true false exec export source env sudo su nice ionice nohup timeout flock " +
    "chronic sh bash zsh php perl ruby node npm npx java python python2 python3 bundle make curl wget rsync scp ssh " +
    "find rm cp mv ls cat tar gzip touch mkdir chmod chown df du logger docker kubectl systemctl service run-parts " +
    "logrotate certbot pg_dump psql mysqldump restic borg rclone aws if for while",
);

const USER_AND_COMMAND = /^([a-z_][\w.-]*\$?)\s+(\S.*)$/is;

export function splitUser(rest: string): { user: string; command: string } | undefined {
  const [, user, command] = USER_AND_COMMAND.exec(rest) ?? [];
  return user && command && !PROGRAMS.has(user) ? { user, command } : undefined;
}

export const startsWithAccount = (rest: string) => ACCOUNTS.has(splitUser(rest)?.user.toLowerCase() ?? "");

const startsWithProgram = (command: string) =>
  PROGRAMS.has(command.split(/\s/, 1)[0] ?? "") || /^(\S*\/s?bin\/|\S+\.(sh|py|pl)(\s|$)|\()/.test(command);

/** The two forms differ only in one word, so a file that its name does not place is judged by all its lines. */
export function formOf(text: string, entries: readonly Entry[]): Form {
  const commands = entries.map(({ rest }) => splitUser(rest)?.command);
  const withAccount = entries.filter(({ rest }) => startsWithAccount(rest)).length;
  const withoutUser = commands.filter((command) => command === undefined || /^[-<>|&;]|^\d>/.test(command)).length;
  if (withAccount + withoutUser > 0) return { hasUsers: withAccount >= withoutUser };
  const [heading] = /\bdow[ \t]+(user|command)\b|user-name command/.exec(text) ?? [];
  if (heading) return { hasUsers: heading.includes("user") };
  return { hasUsers: commands.some((command = "") => startsWithProgram(command)), guessed: entries.length > 0 };
}

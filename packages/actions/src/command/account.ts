import { execFile } from "node:child_process";
import { userInfo } from "node:os";
import { promisify } from "node:util";
import { quote } from "@belfry/model";

export interface Account {
  name: string;
  home: string;
  /** Set if the account is not the server's own. */
  switchTo?: { uid: number; gid: number };
}

/** Node can look up no account but its own, so a short-lived process becomes the user and asks. */
const LOOK_UP = `
  const user = process.argv[1];
  process.setuid(/^\\d+$/.test(user) ? Number(user) : user);
  console.log(JSON.stringify(require("node:os").userInfo()));
`;

export async function findAccount(user: string | undefined): Promise<Account> {
  const own = ownAccount();
  const ownUid = process.getuid?.();
  if (user === undefined || user === own.name || user === String(ownUid)) return own;
  if (ownUid !== 0) {
    throw new Error(
      `The command was not started: only root can run it as ${quote(user)}, and Belfry runs as ${quote(own.name)}. ` +
        'Remove "user", or use sudo in the command.',
    );
  }
  try {
    const { stdout } = await promisify(execFile)(process.execPath, ["-e", LOOK_UP, "--", user], { env: {} });
    const { username, homedir, uid, gid } = JSON.parse(stdout);
    return { name: username, home: homedir, switchTo: { uid, gid } };
  } catch (error) {
    const isUnknown = /ERR_UNKNOWN_CREDENTIAL|uv_os_get_passwd/.test(String(error));
    const why = isUnknown ? "there is no such user on this machine" : "the system did not allow the change of user";
    throw new Error(`The command was not started as ${quote(user)}: ${why}.`);
  }
}

function ownAccount(): Account {
  try {
    const { username, homedir } = userInfo();
    return { name: username, home: homedir };
  } catch {
    // A container may run under a number that has no account.
    return { name: String(process.getuid?.()), home: "/" };
  }
}

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { setUp } from "./attempts.ts";

const perform = (action, options) => setUp().perform(action, options);

function createFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "belfry-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("output arrives while the command runs", async () => {
  const command = setUp().start({ run: "echo early; sleep 600" });
  expect((await command.printed(/.+/))[0]).toBe("early");
});

test("both streams are passed on, also when written by their paths", async () => {
  const outcome = await perform({ run: "echo a; echo b >&2; echo c > /dev/stdout; echo d > /dev/stderr" });
  expect(outcome).toMatchObject({ succeeded: true, exitCode: 0, stdout: "a\nc\n", stderr: "b\nd\n" });
});

test("commands that print at once keep their own text, also where a read cuts a character", async () => {
  const signs = ["🔔", "é", "語"];
  const outcomes = await Promise.all(
    signs.map((sign) =>
      perform({ run: `for n in {1..2000}; do printf '%s\\n' "$LINE"; done | cat`, env: { LINE: sign.repeat(50) } }),
    ),
  );
  expect(outcomes.map(({ stdout }) => stdout)).toEqual(signs.map((sign) => `${sign.repeat(50)}\n`.repeat(2000)));
  const halves = await perform({ run: "printf '\\xf0\\x9f'; sleep 0.1; printf '\\x94\\x94'" });
  expect(halves.stdout).toBe("🔔");
});

test("a command runs even if no temporary file can be made", async () => {
  vi.stubEnv("TMPDIR", join(createFolder(), "absent"));
  onTestFinished(() => vi.unstubAllEnvs());
  // More of them than there are pipes in stock.
  const outcomes = await Promise.all(Array.from({ length: 10 }, () => perform({ run: "echo a; echo b >&2" })));
  for (const outcome of outcomes) expect(outcome).toMatchObject({ succeeded: true, stdout: "a\n", stderr: "b\n" });
});

test("characters that are split across reads stay whole, to the last byte", async () => {
  const { stdout } = await perform({ argv: ["cat"], stdin: "€😀".repeat(200_000) });
  expect(stdout === "€😀".repeat(200_000)).toBe(true);
});

test("values reach a command as text, and shell text is no template", async () => {
  const params = { x: "$(echo no); 'a' {{ run.id }}" };
  const action = {
    run: `echo "$X"; cat; echo ' {{ params.x }}'`,
    env: { X: "{{ params.x }}" },
    stdin: "{{ run.job }}",
  };
  const { stdout, notes } = await perform(action, { params });
  expect(stdout).toBe(`${params.x}\ndemo {{ params.x }}\n`);
  expect(notes).toEqual(['Shell text is not a template. Pass values through "env".']);
  expect((await perform({ argv: ["printf", "[%s]", "{{ params.x }}"] }, { params })).stdout).toBe(`[${params.x}]`);
});

test("the environment holds what is documented and no more", async () => {
  const environment = {
    PATH: "/usr/bin:/bin",
    LANG: "C",
    BELFRY_ADMIN_TOKEN: "t",
    BELFRY_SECRET_KEY: "k",
    DATABASE_URL: "u",
  };
  const commandDefaults = { env: { BELFRY_DATA: "/data" }, extraPath: "/opt/belfry" };
  const { stdout } = await setUp({ environment, commandDefaults }).perform({ argv: ["env"], env: { A: "1" } });
  const { homedir, username } = userInfo();
  expect(
    Object.fromEntries(
      stdout
        .trim()
        .split("\n")
        .map((line) => line.split("=")),
    ),
  ).toEqual({
    ...{ PATH: "/opt/belfry:/usr/bin:/bin", LANG: "C", HOME: homedir, USER: username, LOGNAME: username, A: "1" },
    ...{ BELFRY_DATA: "/data", BELFRY_RUN_ID: "run-1", BELFRY_JOB: "demo", BELFRY_ATTEMPT: "1" },
    BELFRY_SLOT: "2027-01-31T07:00:00.000Z",
  });
});

test("the working directory is the home, or cwd", async () => {
  const folder = createFolder();
  const home = existsSync(userInfo().homedir) ? realpathSync(userInfo().homedir) : "/";
  expect((await perform({ run: "pwd -P" })).stdout).toBe(`${home}\n`);
  expect((await perform({ run: "pwd -P", cwd: "{{ vars.folder }}" }, { vars: { folder } })).stdout).toBe(`${folder}\n`);
});

test.each([
  [{ run: "false | cat" }, "The command exited with code 1."],
  [{ run: "false | cat", shell: "sh" }, undefined],
  [{ run: "false; true", shell: "sh -e" }, "The command exited with code 1."],
  [{ run: "exit 24", okExitCodes: [0, 24] }, undefined],
  [{ run: "true", okExitCodes: [1] }, "The command exited with code 0, which is not in okExitCodes."],
  [{ run: "cat" }, undefined],
  [{ run: "true", stdin: "unread".repeat(100_000), env: { PATH: "/absent" } }, undefined],
  [
    { run: "(echo warning; seq 4; echo disk full) >&2; exit 3" },
    "The command exited with code 3. Its output ended:\n1\n2\n3\n4\ndisk full",
  ],
  [{ run: "kill -KILL $$" }, expect.stringContaining("The command was ended by SIGKILL")],
  [{ argv: ["absent-program"], env: { PATH: "/bin" } }, 'The program "absent-program" was not found in PATH (/bin).'],
  [{ run: "true", shell: "/absent/sh" }, expect.stringContaining('The program "/absent/sh" was not found')],
  [{ argv: [import.meta.filename] }, expect.stringContaining("may not execute")],
  [{ run: "true", cwd: "/absent" }, expect.stringContaining('The working directory "/absent" does not exist')],
  [{ run: "true", cwd: import.meta.filename }, expect.stringContaining("is not a folder")],
  [{ run: "true", env: { A: "x".repeat(3_000_000) } }, expect.stringContaining("too long for the system")],
  [{ run: "true", env: { A: "{{ vars.absent }}" } }, "env.A: Nothing is named vars.absent."],
])("verdict %#", async (action, reason) => {
  const outcome = await perform(action);
  expect([outcome.succeeded, outcome.reason]).toEqual([reason === undefined, reason]);
});

test.each([
  [{ run: "true", env: { "A=B": "1" } }, 'env: "A=B" cannot name a variable'],
  [{ run: "true", env: { BELFRY_RUN_ID: "1" } }, "env.BELFRY_RUN_ID: Belfry sets this variable"],
  [{ run: "a\0b" }, "run: A NUL character"],
  [{ argv: [""] }, "argv[0]: This is empty"],
  [{ argv: ["docker", "{{.Names}}"] }, "argv[1]: In"],
])("refuses %j", (action, message) => {
  expect(() => setUp().prepare(action)).toThrow(message);
});

test("a dry run logs what debug logs, and executes nothing", async () => {
  const cwd = createFolder();
  const action = { argv: ["touch", "made"], cwd, env: { KEY: "{{ secrets.KEY }}" }, stdin: "input" };
  const secrets = { KEY: "hunter2" };
  const dry = await perform(action, { secrets, dryRun: true });
  expect([dry.succeeded, existsSync(join(cwd, "made"))]).toEqual([true, false]);
  const { notes } = await perform(action, { secrets, debug: true });
  expect(existsSync(join(cwd, "made"))).toBe(true);
  expect(dry.notes).toEqual([`Dry run. This would be executed:\n${notes[0]}`]);
  for (const line of ['argv: ["touch","made"]', `cwd: ${cwd}`, "env: KEY=***", "stdin:\ninput"])
    expect(notes[0]).toContain(line);
});

describe("user", () => {
  const isRoot = process.getuid() === 0;
  const onlyRoot = { succeeded: false, stdout: "", reason: expect.stringContaining("only root can") };
  const members = [...readFileSync("/etc/group", "utf8").matchAll(/:([\w-]+)$/gm)].map(([, name]) => name);
  // One with more than one group, if the machine has any.
  const user = members.find((name) => name !== "root" && name !== userInfo().username) ?? "nobody";
  const shell = (text) => execFileSync("sh", ["-c", text], { encoding: "utf8" });

  test("gets that user's id, groups and home, or nothing runs", async () => {
    const outcome = await perform({ run: 'id; echo "$HOME" > /dev/stdout; cat; exit 7', user, cwd: "/", stdin: "in" });
    expect(outcome).toMatchObject(
      isRoot ? { exitCode: 7, stdout: `${shell(`id ${user}; echo ~${user}`)}in` } : onlyRoot,
    );
  });

  test.each([
    [{ run: "true", user: "absent-user" }, "there is no such user"],
    [{ argv: ["absent-program"], user, env: { PATH: "/bin" }, cwd: "/" }, "was not found"],
    [{ run: "kill -TERM $$", user, cwd: "/" }, "was ended by SIGTERM"],
  ])("%j fails", async (action, words) => {
    expect(await perform(action)).toMatchObject(isRoot ? { reason: expect.stringContaining(words) } : onlyRoot);
  });

  test("is refused when Belfry is not root, unless it names Belfry's own", async () => {
    const getuid = vi.spyOn(process, "getuid").mockReturnValue(4242);
    onTestFinished(() => getuid.mockRestore());
    expect(await perform({ run: "echo ran", user })).toMatchObject(onlyRoot);
    expect(await perform({ run: "echo ran", user: userInfo().username })).toMatchObject({ stdout: "ran\n" });
  });
});

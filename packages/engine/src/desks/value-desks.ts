import { Refusal } from "@belfry/model";
import type { Engine } from "../engine-api.ts";
import type { Step } from "../ledger.ts";
import { apply } from "./apply.ts";
import { type Desk, listNames, notFound } from "./desk.ts";

const SECTIONS = { calendar: "calendars", variable: "vars", secret: "secrets" } as const;

/** Calendars, variables, secrets and settings. */
export function valueDesks(desk: Desk): Pick<Engine, "calendars" | "vars" | "secrets" | "settings"> {
  const { instance } = desk;

  async function remove(step: Step, kind: keyof typeof SECTIONS, name: string): Promise<void> {
    const entries = await step.tables.entries.all(kind);
    const entry = entries.find((it) => it.name === name);
    if (!entry)
      throw notFound(
        kind,
        name,
        entries.map((it) => it.name),
      );
    await step.tables.entries.remove(kind, name);
    step.deeds.push({ kind, action: "deleted", name, before: kind === "secret" ? undefined : JSON.parse(entry.value) });
    await instance.reload(step, { [SECTIONS[kind]]: true });
  }

  return {
    calendars: {
      list: () => instance.current.calendars,
      async save(calendar) {
        await apply(desk, { calendars: [calendar] }, { pathOf: () => "" });
      },
      remove: (name) =>
        desk.change(async (step) => {
          const jobs = await step.tables.jobs.exceptingCalendar(name);
          if (jobs.length > 0) {
            throw new Refusal(
              "conflict",
              `The calendar "${name}" is used by ${listNames(jobs)}. Take it out of their schedules first.`,
            );
          }
          await remove(step, "calendar", name);
        }),
    },

    vars: {
      list: () => Object.entries(instance.current.vars).map(([name, value]) => ({ name, value })),
      async save(name, value) {
        await apply(desk, { vars: { [name]: value } });
      },
      remove: (name) => desk.change((step) => remove(step, "variable", name)),
    },

    secrets: {
      list: () => instance.current.secretViews,
      async save(name, secret) {
        await apply(desk, {}, { secrets: new Map([[name, secret]]) });
      },
      remove: (name) => desk.change((step) => remove(step, "secret", name)),
    },

    settings: {
      get: () => instance.current.settings,
      async change(settings) {
        await apply(desk, { settings });
        return instance.current.settings;
      },
    },
  };
}

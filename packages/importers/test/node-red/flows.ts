import { importText } from "../importing.ts";

export const TAB = { id: "tab", type: "tab", label: "Ops" };
export const SERVICE = "https://service.example";

/** `to` has the wires of each output; one id stands for a list of one. */
export const node = (type: string, id: string, settings = {}, ...to: (string | string[])[]) => ({
  id,
  type,
  z: "tab",
  name: id,
  wires: to.map((ids) => [ids].flat()),
  ...settings,
});

export const inject = (id: string, settings, to) =>
  node("inject", id, { payload: "", payloadType: "str", repeat: "", crontab: "", ...settings }, to);
export const hourly = (to) => inject("hourly", { repeat: "3600" }, to);
export const request = (id: string, settings = {}, to: string | string[] = []) =>
  node("http request", id, { method: "GET", ret: "obj", url: `${SERVICE}/${id}`, ...settings }, to);
export const code = (id: string, func: string, ...to) => node("function", id, { func }, ...to);
export const set = (p: string, to: string, tot = "str") => ({ t: "set", p, pt: "msg", to, tot });
export const change = (id: string, rules, to) => node("change", id, { rules }, to);
export const rule = (t: string, v?, vt = typeof v === "number" ? "num" : "str") => ({ t, v: v && `${v}`, vt });
export const fork = (id: string, property: string, rules, ...to) =>
  node("switch", id, { property, propertyType: "msg", checkall: "true", rules }, ...to);

export const exportOf = (...nodes) => JSON.stringify([TAB, ...nodes], null, 2);

export function importNodes(...nodes) {
  const imported = importText(exportOf(...nodes));
  const jobs = Object.fromEntries(imported.bundle.jobs.map((job) => [job.name.replace(/^Ops\./, ""), job as any]));
  const said = (name: string) =>
    imported.notes
      .filter(({ job }) => job === `Ops.${name}`)
      .map(({ message }) => message)
      .join("\n");
  const disabled = Object.keys(jobs).filter((name) => !jobs[name].enabled);
  return { ...imported, jobs, said, disabled };
}

/** A service empties its store, answers at once and calls back when it is done. Then it is filled again. */
export const callbackChain = (service: string) => [
  inject("at start", { once: true, payloadType: "date" }, "credentials"),
  code(
    "credentials",
    `// The service checks these.
     msg.headers = {};
     msg.headers.appId = "stock-keeper";
     msg.headers['appSecret'] = 'turnip-lantern-42';
     msg.headers.redirectUrl = "http://flows.example:1880/api/emptied"
     return msg;`,
    "empty",
  ),
  request("empty", { method: "DELETE", url: `${service}/stock` }, "show"),
  node("http in", "emptied", { url: "/api/emptied", method: "get" }, "fill"),
  request("fill", { url: `${service}/stock/fill?items=300&mode=all` }, "show"),
  node("debug", "show"),
];

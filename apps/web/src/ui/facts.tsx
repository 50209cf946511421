import type { ReactNode } from "react";
import { showJson } from "./typed-values.ts";

/** One entry of a `<dl className="facts">`. An entry with nothing to say is left out. */
export function Fact({ label, children }: { label: string; children: ReactNode }) {
  if (children === undefined || children === null || children === false || children === "") return null;
  return (
    <>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="section">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function JsonSection({ title, value }: { title: string; value: unknown }) {
  const json = showJson(value ?? {});
  if (json === "{}" || value === "") return null;
  return (
    <Section title={title}>
      <pre className="code">{typeof value === "string" ? value : json}</pre>
    </Section>
  );
}

import "./tabs.css";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";

interface TabsProps<Tab extends string> {
  label: string;
  tabs: Record<Tab, { label: ReactNode }>;
  current: Tab;
  /** Without it, each tab is a link that sets `tab` in the address. */
  onChange?(tab: Tab): void;
}

export function Tabs<Tab extends string>({ label, tabs, current, onChange }: TabsProps<Tab>) {
  return (
    <nav className="tabs" aria-label={label}>
      {(Object.keys(tabs) as Tab[]).map((tab) => {
        const shared = { className: tab === current ? "current" : "", children: tabs[tab].label };
        return onChange ? (
          <button key={tab} type="button" aria-pressed={tab === current} onClick={() => onChange(tab)} {...shared} />
        ) : (
          <Link key={tab} to="." search={(search): object => ({ ...search, tab })} replace {...shared} />
        );
      })}
    </nav>
  );
}

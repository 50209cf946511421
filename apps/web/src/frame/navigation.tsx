import "./navigation.css";
import type { Me } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { Menu, X } from "lucide-react";
import { Fragment, useState } from "react";
import { ApprovalCount } from "../runs/pending-approvals.tsx";
import { Account } from "./account.tsx";
import { mayOpen, SCREENS, useScreen } from "./screens.ts";

export function Navigation({ me }: { me: Me }) {
  const current = useScreen();
  const [isUnfolded, setUnfolded] = useState(false);
  const groups = Object.entries(SCREENS)
    .map(([group, screens]) => ({ group, screens: screens.filter(({ to }) => mayOpen(me.role, to)) }))
    .filter(({ screens }) => screens.length > 0);
  return (
    <nav
      className={isUnfolded ? "navigation unfolded" : "navigation"}
      aria-label="Screens"
      onKeyDown={({ key }) => key === "Escape" && setUnfolded(false)}
    >
      {groups.map(({ group, screens }, index) => (
        <Fragment key={group}>
          {index > 0 && <p>{group}</p>}
          {screens.map(({ to, label, icon: Icon }) => (
            <Link key={to} to={to} className={to === current?.to ? "current" : ""} onClick={() => setUnfolded(false)}>
              <Icon />
              {label}
              {to === "/runs" && <ApprovalCount />}
            </Link>
          ))}
        </Fragment>
      ))}
      <Account me={me} />
      <button type="button" className="more" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        {isUnfolded ? <X /> : <Menu />}
        {isUnfolded ? "Less" : "More"}
      </button>
    </nav>
  );
}

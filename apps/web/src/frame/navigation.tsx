import "./navigation.css";
import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { LogOut, Menu, X } from "lucide-react";
import { Fragment, useState } from "react";
import { ApprovalCount } from "../runs/pending-approvals.tsx";
import { IconButton } from "../ui/buttons.tsx";
import { useSignal } from "../ui/signal.ts";
import { signOut, THEMES } from "./commands.ts";
import { SCREENS, useScreen } from "./screens.ts";
import { chooseTheme, theme } from "./theme.ts";

export function Navigation() {
  const current = useScreen();
  const chosenTheme = useSignal(theme);
  const [isUnfolded, setUnfolded] = useState(false);
  const signingOut = useMutation({ mutationFn: signOut });
  return (
    <nav
      className={isUnfolded ? "navigation unfolded" : "navigation"}
      aria-label="Screens"
      onKeyDown={({ key }) => key === "Escape" && setUnfolded(false)}
    >
      {Object.entries(SCREENS).map(([group, screens], index) => (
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
      <div className="navigation-foot">
        {THEMES.map(({ name, ...look }) => (
          <IconButton key={name} {...look} aria-pressed={name === chosenTheme} onClick={() => chooseTheme(name)} />
        ))}
        <span className="spring" />
        <IconButton icon={LogOut} label="Sign out" onClick={() => signingOut.mutate()} />
      </div>
      <button type="button" className="more" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        {isUnfolded ? <X /> : <Menu />}
        {isUnfolded ? "Less" : "More"}
      </button>
    </nav>
  );
}

import type { Me } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { KeyRound, LogOut, UserRound } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../ui/buttons.tsx";
import { useSignal } from "../ui/signal.ts";
import { ROLES } from "../users/roles.ts";
import { signOut, THEMES } from "./commands.ts";
import { PasswordDialog } from "./password-dialog.tsx";
import { chooseTheme, theme } from "./theme.ts";

/** Who is signed in, and what they choose for themselves. */
export function Account({ me: { name, role, method } }: { me: Me }) {
  const chosenTheme = useSignal(theme);
  const [isChanging, setChanging] = useState(false);
  const signingOut = useMutation({ mutationFn: signOut });
  return (
    <div className="account">
      <section aria-label="Account">
        <span className="avatar">
          <UserRound />
        </span>
        <strong className="clip" title={name}>
          {method === "link" ? "Sign-in link" : name}
        </strong>
        <span className="note" title={ROLES[role].about}>
          {ROLES[role].word}
        </span>
      </section>
      <div className="account-buttons">
        {THEMES.map(({ name, ...look }) => (
          <IconButton key={name} {...look} aria-pressed={name === chosenTheme} onClick={() => chooseTheme(name)} />
        ))}
        <span className="spring" />
        {method === "password" && (
          <IconButton icon={KeyRound} label="Change your password" onClick={() => setChanging(true)} />
        )}
        <IconButton icon={LogOut} label="Sign out" onClick={() => signingOut.mutate()} />
      </div>
      {isChanging && <PasswordDialog name={name} onClose={() => setChanging(false)} />}
    </div>
  );
}

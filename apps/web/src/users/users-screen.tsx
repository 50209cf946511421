import { SignInLink } from "./sign-in-link.tsx";
import { Tokens } from "./tokens.tsx";
import { Users } from "./users.tsx";

export function UsersScreen() {
  return (
    <div className="page">
      <Users />
      <Tokens />
      <SignInLink />
    </div>
  );
}

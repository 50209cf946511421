import type { UserView } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { whole } from "../api/reads.ts";
import { at, atName, request } from "../api/request.ts";
import { Time } from "../time/times.tsx";
import { Button, IconButton } from "../ui/buttons.tsx";
import { askToConfirm } from "../ui/confirm.tsx";
import { TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { useMe } from "../ui/may.ts";
import { PageSection } from "../ui/page-section.tsx";
import { SearchedTable } from "../ui/searched-table.tsx";
import { RoleField } from "./role-field.tsx";
import { ROLES } from "./roles.ts";

function UserDialog({ user, onClose }: { user: UserView | undefined; onClose(): void }) {
  const isMe = useMe()?.name === user?.name;

  function save(typed: Typed) {
    const fields = { role: typed("role"), password: typed("password") || undefined };
    if (user) return request("PUT", at`/users/${user.name}`, fields);
    return request("POST", "/users", { name: typed("name").trim(), ...fields }).catch(atName);
  }

  return (
    <FormDialog title={user ? `Edit ${user.name}` : "New user"} submitLabel="Save" onSubmit={save} onClose={onClose}>
      {!user && <TextField path="name" label="Name" hint="A mail address will do." required />}
      <RoleField initial={user?.role} />
      <TextField
        path="password"
        label={user ? "New password" : "Password"}
        hint={user ? "Leave it empty to keep the present one." : "They can change it once they are signed in."}
        type="password"
        autoComplete="new-password"
        required={!user}
      />
      {user && (
        <p className={isMe ? "callout warn" : "note"}>
          {isMe ? "This is you: a change signs you out." : "A change signs them out."} A lower role also lowers the
          tokens that {isMe ? "you" : "they"} made.
        </p>
      )}
    </FormDialog>
  );
}

export function Users() {
  const myName = useMe()?.name;
  // No change to users is announced.
  const query = useQuery({ ...whole<UserView>(["instance"], "/users"), staleTime: 0 });
  const [editing, setEditing] = useState<{ user?: UserView }>();

  const askToRemove = ({ name, method }: UserView) =>
    askToConfirm({
      title: `Remove ${name}?`,
      text: [
        name === myName
          ? "This is you. You are signed out at once, and the tokens that you made are revoked."
          : "They are signed out at once, and the tokens that they made are revoked.",
        method === "oidc" ? "To keep them out, also take them out of their groups at the provider." : "",
      ].join(" "),
      submitLabel: "Remove",
      danger: true,
      onSubmit: () => request("DELETE", at`/users/${name}`),
    });

  return (
    <PageSection
      title="Users"
      about="Those from single sign-on appear at their first sign-in, and their groups decide their role."
      button={
        <Button icon={Plus} onClick={() => setEditing({})}>
          New user
        </Button>
      }
    >
      <SearchedTable
        title="Users"
        noun="user"
        collection="users"
        query={query}
        onAdd={() => setEditing({})}
        columns={{
          Role: ({ role }) => ROLES[role].word,
          "Signs in by": ({ method }) => (method === "oidc" ? "Single sign-on" : "Password"),
          "Last sign-in": ({ lastSignInAt }) =>
            lastSignInAt ? <Time at={lastSignInAt} /> : <span className="muted">Never</span>,
        }}
        buttons={(user) => (
          <>
            {user.method === "password" && (
              <IconButton icon={Pencil} label={`Edit ${user.name}`} onClick={() => setEditing({ user })} />
            )}
            <IconButton icon={Trash2} label={`Remove ${user.name}`} onClick={() => askToRemove(user)} />
          </>
        )}
      />
      {editing && <UserDialog user={editing.user} onClose={() => setEditing(undefined)} />}
    </PageSection>
  );
}

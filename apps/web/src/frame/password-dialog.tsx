import { invalidAt } from "@belfry/model";
import { request } from "../api/request.ts";
import { socket } from "../api/socket.ts";
import { TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { toast } from "../ui/toasts.tsx";

async function changePassword(typed: Typed) {
  if (typed("again") !== typed("password")) throw invalidAt("again", "This differs from the new password.");
  // The server drops the socket with the old session, and it would come back before the new cookie has arrived.
  socket.disconnect();
  await request("POST", "/me/password", { current: typed("current"), password: typed("password") }).finally(() =>
    socket.connect(),
  );
  toast("Your password is changed.");
}

export function PasswordDialog({ name, onClose }: { name: string; onClose(): void }) {
  const field = { type: "password", autoComplete: "new-password", required: true };
  return (
    <FormDialog title="Change your password" submitLabel="Change" onSubmit={changePassword} onClose={onClose}>
      {/* Tells a password manager whose it is. */}
      <input hidden readOnly autoComplete="username" value={name} />
      <TextField {...field} path="current" label="Present password" autoComplete="current-password" />
      <TextField {...field} path="password" label="New password" hint="Your other browsers will be signed out." />
      <TextField {...field} path="again" label="New password, again" />
    </FormDialog>
  );
}

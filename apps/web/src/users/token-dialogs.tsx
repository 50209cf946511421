import type { IssuedToken } from "@belfry/model";
import { useEffect, useId, useRef } from "react";
import { atName, request } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { Copyable } from "../ui/copyable.tsx";
import { SelectField, TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { useMe } from "../ui/may.ts";
import { RoleField } from "./role-field.tsx";

const LIFETIMES = { "1d": "In a day", "30d": "In 30 days", "90d": "In 90 days", "365d": "In a year", "": "Never" };

export function NewTokenDialog({ onIssued, onClose }: { onIssued(token: IssuedToken): void; onClose(): void }) {
  const isUser = useMe()?.method !== "link";

  async function issue(typed: Typed) {
    const wish = { name: typed("name").trim(), role: typed("role"), expiresIn: typed("expiresIn") || null };
    onIssued(await request<IssuedToken>("POST", "/tokens", wish).catch(atName));
  }

  return (
    <FormDialog title="New token" submitLabel="Make the token" onSubmit={issue} onClose={onClose}>
      <TextField path="name" label="Name" hint="What it is for, such as ci or prometheus." required />
      <RoleField />
      <SelectField
        path="expiresIn"
        label="Expires"
        hint={isUser && "It also ends if your user is removed."}
        options={LIFETIMES}
        defaultValue="365d"
      />
    </FormDialog>
  );
}

export function IssuedTokenDialog({ issued: { name, token }, onClose }: { issued: IssuedToken; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <div className="form">
        <h2 id={titleId}>The token {name}</h2>
        <p className="callout warn">Copy it now. It is never shown again.</p>
        <Copyable noun="token" text={token} />
        <p className="note">
          Send it as <code>Authorization: Bearer …</code>, or give it to the <code>belfry</code> command as{" "}
          <code>BELFRY_TOKEN</code>.
        </p>
        <footer>
          <span className="spring" />
          <Button look="primary" onClick={() => dialog.current?.close()}>
            Done
          </Button>
        </footer>
      </div>
    </dialog>
  );
}

import type { IssuedToken, TokenView } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Plus, TimerOff, Trash2 } from "lucide-react";
import { useState } from "react";
import { whole } from "../api/reads.ts";
import { at, request } from "../api/request.ts";
import { useNow } from "../time/clock.ts";
import { Time } from "../time/times.tsx";
import { Button, IconButton } from "../ui/buttons.tsx";
import { askToConfirm } from "../ui/confirm.tsx";
import { PageSection } from "../ui/page-section.tsx";
import { SearchedTable } from "../ui/searched-table.tsx";
import { StatusLabel } from "../ui/status.tsx";
import { ROLES } from "./roles.ts";
import { IssuedTokenDialog, NewTokenDialog } from "./token-dialogs.tsx";

const never = <span className="muted">Never</span>;

function Expiry({ at }: { at: string }) {
  return Date.parse(at) > useNow() ? <Time at={at} /> : <StatusLabel word="Expired" icon={TimerOff} tone="bad" />;
}

const askToRevoke = (name: string) =>
  askToConfirm({
    title: `Revoke the token ${name}?`,
    text: "Whatever uses it is turned away at once. This cannot be undone.",
    submitLabel: "Revoke",
    danger: true,
    onSubmit: () => request("DELETE", at`/tokens/${name}`),
  });

export function Tokens() {
  // Neither a change to tokens nor the use of one is announced.
  const query = useQuery({ ...whole<TokenView>(["instance"], "/tokens"), staleTime: 0 });
  const [isAdding, setAdding] = useState(false);
  const [issued, setIssued] = useState<IssuedToken>();
  return (
    <PageSection
      title="Tokens"
      about="For scripts, CI and Prometheus. Give each the least role that will do."
      button={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          New token
        </Button>
      }
    >
      <SearchedTable
        title="Tokens"
        noun="token"
        collection="tokens"
        query={query}
        onAdd={() => setAdding(true)}
        columns={{
          Role: ({ role }) => ROLES[role].word,
          "Made by": ({ createdBy }) => (
            <span className="clip" title={createdBy}>
              {createdBy}
            </span>
          ),
          Expires: ({ expiresAt }) => (expiresAt ? <Expiry at={expiresAt} /> : never),
          "Last used": ({ lastUsedAt }) => (lastUsedAt ? <Time at={lastUsedAt} /> : never),
        }}
        buttons={({ name }) => <IconButton icon={Trash2} label={`Revoke ${name}`} onClick={() => askToRevoke(name)} />}
      />
      {isAdding && <NewTokenDialog onIssued={setIssued} onClose={() => setAdding(false)} />}
      {issued && !isAdding && <IssuedTokenDialog issued={issued} onClose={() => setIssued(undefined)} />}
    </PageSection>
  );
}

import type { Channel, ChannelTest } from "@belfry/model";
import { useMutation, useQuery } from "@tanstack/react-query";
import { LoaderCircle, Send } from "lucide-react";
import { reads, whole } from "../api/reads.ts";
import { at, request } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { CheckField } from "../ui/field.tsx";
import { useMay } from "../ui/may.ts";
import { NamedTable } from "../ui/named-table.tsx";
import { toast } from "../ui/toasts.tsx";
import { CHANNEL_TYPES, ChannelFields, readChannel } from "./channel-fields.tsx";

function TestButton({ name }: { name: string }) {
  const { mutate, isPending } = useMutation({
    mutationFn: () => request<ChannelTest>("POST", at`/channels/${name}/test`),
    onSuccess: ({ delivered, answer }) =>
      toast(`The test ${delivered ? "reached" : "did not reach"} ${name}. ${answer}`, { failed: !delivered }),
  });
  return (
    <Button
      icon={isPending ? LoaderCircle : Send}
      aria-label={`Send a test to ${name}`}
      aria-busy={isPending}
      onClick={() => isPending || mutate()}
    >
      Send a test
    </Button>
  );
}

function Destination({ channel }: { channel: Channel }) {
  if (channel.type !== "smtp") return <span className="muted">A secret URL</span>;
  return <span className="clip">{channel.to.join(", ")}</span>;
}

export function Channels() {
  const query = useQuery(whole<Channel>(["instance"], "/channels"));
  const hasNoDefault = useQuery(reads.settings).data?.notify.length === 0;
  const mayTest = useMay("admin");
  return (
    <NamedTable<Channel>
      title="Channels"
      about="Where alerts go: a chat, a mailbox or a webhook."
      noun="channel"
      collection="channels"
      query={query}
      columns={{
        Type: ({ type }) => CHANNEL_TYPES[type],
        "Goes to": (channel) => <Destination channel={channel} />,
        ...(mayTest && { Test: ({ name }) => <TestButton name={name} /> }),
      }}
      fields={(channel) => (
        <>
          <ChannelFields channel={channel} />
          {!channel && hasNoDefault && (
            <CheckField
              path="isDefault"
              label="Use it for all jobs"
              hint="It hears when a job starts failing, recovers or misses a slot, and when a node is lost."
              defaultChecked={query.data?.length === 0}
            />
          )}
        </>
      )}
      toBody={(typed, _name, channel) => readChannel(typed, channel)}
      afterSave={async (typed, channel) =>
        typed("isDefault") && request("PATCH", "/settings", { notify: [{ channel }] })
      }
      afterDelete="The credentials that were typed into it are deleted too."
    />
  );
}

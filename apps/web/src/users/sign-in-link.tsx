import { useMutation } from "@tanstack/react-query";
import { Link2 } from "lucide-react";
import { request } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { Copyable } from "../ui/copyable.tsx";
import { PageSection } from "../ui/page-section.tsx";

export function SignInLink() {
  const link = useMutation({ mutationFn: () => request<{ url: string }>("POST", "/login-links") });
  return (
    <PageSection
      title="Sign-in link"
      about="Whoever opens it first, within an hour, is signed in as an admin."
      button={
        <Button icon={Link2} onClick={() => link.mutate()}>
          Make a link
        </Button>
      }
    >
      {link.data && <Copyable noun="link" text={link.data.url} />}
    </PageSection>
  );
}

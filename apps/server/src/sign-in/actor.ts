import type { Me } from "@belfry/model";

/** Who a request or a socket comes from. */
export interface Actor extends Me {
  /** The user who answers for it: the one who signed in, or who made the token or the link. */
  userId: string | null;
}

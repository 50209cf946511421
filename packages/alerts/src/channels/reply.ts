export interface Reply {
  /** `rejected`: the channel objects to this very message. */
  verdict: "delivered" | "rejected" | "failed";
  answer: string;
}

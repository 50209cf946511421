import * as z from "zod";
import { closedObject } from "./validation.ts";

export interface HornbillParam {
  name: string;
  value?: string;
  params?: HornbillParam[];
}

const HornbillParam: z.ZodType<HornbillParam, HornbillParam> = closedObject({
  name: z.string().min(1),
  value: z.string().optional(),
  params: z.lazy(() => z.array(HornbillParam)).optional(),
});

export const HornbillAction = closedObject({
  type: z.literal("hornbill"),
  instance: z.string().min(1).describe("The instance's id, or the address of its API."),
  apiKey: z.string().min(1),
  service: z.string().min(1),
  method: z.string().min(1),
  params: z.array(HornbillParam).optional().describe("In the order in which they are sent."),
});
export type HornbillAction = z.output<typeof HornbillAction>;

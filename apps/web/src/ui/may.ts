import type { Me, Role } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { one } from "../api/reads.ts";

/** The frame draws no screen before it is read. */
export const me = one<Me>(["instance"], "/me");

/** A role that not everybody has. */
export type Privilege = Exclude<Role, "viewer">;

export const holds = (role: Role | undefined, least: Privilege) => role === "admin" || role === least;

export const useMe = () => useQuery(me).data;

/** Whether to offer what takes this role. The server decides whether it is done. */
export const useMay = (least: Privilege) => holds(useMe()?.role, least);

import { messageOf } from "@belfry/model";
import { program } from "./program.ts";

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  // A server that failed half-way through its start may have left timers.
  process.exit(1);
}

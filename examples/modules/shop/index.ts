import type { Context, Schedules } from "belfry";
import { openShop } from "./local-shop.ts";

export const schedules: Schedules = {
  order: { cron: "0 9 * * MON", timeout: "2m", params: { item: "Bell rope", quantity: 2 } },
};

/** Fills in the shop's form. Order more than 10 to see a failed run with its screenshot. */
export async function order(ctx: Context<{ item: string; quantity: number }>) {
  const shop = await openShop();
  try {
    const page = await ctx.page();
    await page.goto(shop.url);
    await page.getByLabel("Item").selectOption(ctx.params.item);
    await page.getByLabel("Quantity").fill(String(ctx.params.quantity));
    await page.getByRole("button", { name: "Order" }).click();

    const answer = await page.getByRole("status").innerText();
    if (!answer.startsWith("Ordered")) throw new Error(`The shop says: ${answer}`);
    await ctx.attach("receipt.png", await page.screenshot());
    return { answer };
  } finally {
    await shop.close();
  }
}

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const ITEMS = ["Clapper", "Bell rope"];
const IN_STOCK = 10;
const FORM = `<form method="post">
  <label>Item <select name="item">${ITEMS.map((item) => `<option>${item}</option>`).join("")}</select></label>
  <label>Quantity <input name="quantity" type="number" required></label>
  <button>Order</button>
</form>`;

function answerTo(order: URLSearchParams): string {
  const item = ITEMS.find((item) => item === order.get("item"));
  const quantity = Number(order.get("quantity"));
  return item && quantity <= IN_STOCK ? `Ordered ${quantity} × ${item}.` : `Only ${IN_STOCK} are in stock.`;
}

/** Stands in for a real site, so that the example needs no network. */
export async function openShop() {
  const server = createServer(async (request, response) => {
    const order = new URLSearchParams(await text(request));
    const content = request.method === "POST" ? `<p role="status">${answerTo(order)}</p>` : FORM;
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    response.end(`<!doctype html><title>Shop</title><h1>Shop</h1>${content}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

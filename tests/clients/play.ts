// Plays an action through the types that openapi-typescript makes. `.ci/clients` runs it: play.js URL
import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];

const client = createClient<paths>({ baseUrl: process.argv[2] });
const { data: position } = await client.GET("/v1/scenarios/{name}", {
  params: { path: { name: "historical" }, query: { seed: 1 } },
});
assert(position);

const attack: Schemas["AttackOrder"] = { do: "attack", target: "sedan", from: { liege: ["GE1", "GE2"] } };
const orders: Schemas["Order"][] = [{ do: "mandates" }, { do: "play", card: "CP1", as: "event" }, attack, { do: "end" }];

async function play(position: Schemas["Position"]): Promise<Schemas["ApplyReply"]> {
  const { data, error } = await client.POST("/v1/apply", { body: { position, orders, seed: 1 } });
  assert(data, error?.detail);
  if (!data.needs) return data;
  const [outer, inner] = data.needs.field.split(".") as [keyof typeof attack, string?];
  const choice: Schemas["NeedsOption"] = data.needs.options[0];
  Object.assign(attack, { [outer]: inner ? Object.assign({}, attack[outer], { [inner]: choice }) : choice });
  return play(position);
}

const reply = await play(position);
assert.deepEqual([reply.status, reply.position.active], ["legal", "ap"]);
const dice: number[] = reply.effects.flatMap((effect) => (effect.kind === "fired" ? [effect.roll] : []));
assert.equal(dice.length, 2);

// @ts-expect-error: a move names its units
const unitless: Schemas["Order"] = { do: "move", from: "liege", to: "sedan" };
const { error } = await client.POST("/v1/apply", { body: { position, orders: [unitless] } });
assert.deepEqual([error?.code, error?.field], ["bad-input", "orders[0].units"]);
console.log("the generated TypeScript client plays an action");

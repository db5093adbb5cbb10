import * as z from "zod";
import { controlSchema, detailsSchema, frameSchema, statusSchema, vehicleDataUpdateSchema } from "./schemas.js";

/** The JSON Schema of a payload on the `updates` topic, with the other messages among its definitions. */
export function messagesJsonSchema(): object {
  const named = {
    VehicleDataUpdate: vehicleDataUpdateSchema,
    Frame: frameSchema,
    Status: statusSchema,
    Control: controlSchema,
    Details: detailsSchema,
  };
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(named)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { io: "input", uri: (id) => `#/$defs/${id}` });
  const $defs = Object.fromEntries(
    Object.entries(schemas).map(([id, { $schema: _, $id: __, ...schema }]) => [id, schema]),
  );
  // zod cannot put a refinement into JSON Schema.
  const isRemoval = { required: ["removed"], properties: { removed: { const: true } } };
  Object.assign($defs.VehicleDataUpdate!, { anyOf: [{ required: ["position"] }, isRemoval] });
  Object.assign($defs.Frame!, {
    anyOf: ["vehicles", "signals", "complete", "removed", "events", "shapes"].map((key) => ({ required: [key] })),
  });
  // `parsePayload` turns these short forms into the long ones before the schema sees them.
  const fields = $defs.VehicleDataUpdate!.properties!;
  for (const [key, minItems] of [
    ["position", 2],
    ["boundingBox", 3],
  ] as const) {
    fields[key] = { anyOf: [Object(fields[key]), { type: "array", items: { type: "number" }, minItems, maxItems: 3 }] };
  }
  const update = { $ref: "#/$defs/VehicleDataUpdate" };
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "Roadstage messages, with keys in their documented spelling",
    anyOf: [update, { type: "array", items: update }, { $ref: "#/$defs/Frame" }],
    $defs,
  };
}

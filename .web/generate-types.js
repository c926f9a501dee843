// Turns the protocol's JSON Schema, on standard input, into TypeScript. `make protocol` runs it.

import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

// The generator knows a tuple only by the word of an older draft.
const schema = JSON.parse((await text(process.stdin)).replaceAll('"prefixItems"', '"items"'));
// It writes only the types that the root leads to.
schema.anyOf.push({ $ref: "#/$defs/Replies" }, { $ref: "#/$defs/MatchReplay" });
const types = await compile(schema, "Message", {
  additionalProperties: false,
  maxItems: 2,
  bannerComment: "// Made by `make protocol` from client_sdk/protocol. Do not edit.",
  style: { printWidth: 100 },
});
process.stdout.write(types);

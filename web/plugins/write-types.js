// Writes src/messages.ts from the server's OpenAPI schema. It holds only types, so a build does not need it.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import process from "node:process";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const installed = process.platform === "win32" ? "../.venv/Scripts/python.exe" : "../.venv/bin/python";
const schema = execFileSync(existsSync(installed) ? installed : "python", ["../tools/openapi_schema.py"]);

const types = await openapiTS(JSON.parse(schema), {
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  rootTypesKeepCasing: true,
  transform: ({ format }) => (format === "binary" ? ts.factory.createTypeReferenceNode("Blob") : undefined),
});
writeFileSync("src/messages.ts", `// Written by \`npm run types\`.\n${astToString(types)}`);

import { revealControls } from "../ui/Verbatim";

const names = new Map([
  ["calle_v2", "CALL-E"],
  ["calle_v1", "CALL-E v1"],
  ["calle_mcp", "CALL-E MCP"],
  ["vapi", "Vapi"],
  ["retell", "Retell"],
  ["readback", "Readback"],
]);

/** A source that a mapping names is shown as it came. */
export const sourceName = (source: string) => names.get(source) ?? revealControls(source);

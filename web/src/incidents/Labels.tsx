import { useTerm } from "../i18n/useTerm";
import type { Tone } from "../theme/theme";
import { Tag } from "../ui/Tag";
import { Verbatim } from "../ui/Verbatim";

const severityTones = new Map<string, Tone>([
  ["critical", "bad"],
  ["error", "bad"],
  ["warning", "warn"],
]);

/** Severity and service, both as the sender gave them, if it did. */
export function Labels({ severity, service }: { severity: string; service: string }) {
  const term = useTerm();
  return (
    <>
      {severity && (
        <Tag tone={severityTones.get(severity.toLowerCase())}>
          <Verbatim>{term("severity", severity)}</Verbatim>
        </Tag>
      )}
      {service && (
        <Tag>
          <Verbatim>{service}</Verbatim>
        </Tag>
      )}
    </>
  );
}

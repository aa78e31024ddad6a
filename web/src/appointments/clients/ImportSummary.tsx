import { Text } from "@mantine/core";
import { Check, TriangleAlert } from "lucide-react";
import { useWords } from "../../i18n/book";
import { Callout } from "../../ui/Callout";
import { ServerText } from "../../ui/Verbatim";
import type { ImportReport } from "../types";

const counts = [
  "clients_added",
  "appointments_added",
  "appointments_changed",
  "appointments_cancelled",
  "unchanged",
] as const;

export function ImportSummary({ report }: { report: ImportReport }) {
  const t = useWords();
  return (
    <>
      <Callout tone="good" icon={Check} role="status" title={t("import.done")}>
        {counts
          .filter((key) => report[key] > 0)
          .map((key) => t(`import.${key}`, { count: report[key] }))
          .join(" · ")}
      </Callout>
      {report.warnings.length > 0 && (
        <Callout tone="warn" icon={TriangleAlert} title={t("import.warnings")}>
          {report.warnings.map((warning, index) => (
            <Text key={index}>
              <ServerText>{warning}</ServerText>
            </Text>
          ))}
        </Callout>
      )}
    </>
  );
}

import { Text } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Incident } from "../api/types";
import { Callout } from "../ui/Callout";
import { ServerText } from "../ui/Verbatim";

export function Warnings({ incident: { warnings } }: { incident: Incident }) {
  const { t } = useTranslation();
  if (warnings.length === 0) return null;
  return (
    <Callout tone="warn" icon={TriangleAlert} title={t("incident.warnings", { count: warnings.length })}>
      {warnings.map((warning, index) => (
        <Text key={index} mt={4}>
          <ServerText>{warning}</ServerText>
        </Text>
      ))}
    </Callout>
  );
}

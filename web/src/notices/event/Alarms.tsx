import { Anchor, Text } from "@mantine/core";
import { PhoneOff, Siren } from "lucide-react";
import { Link } from "react-router-dom";
import { useWords } from "../../i18n/notices";
import { Callout } from "../../ui/Callout";
import { ServerText } from "../../ui/Verbatim";
import { useReport } from "../useReport";

export function Alarms() {
  const t = useWords();
  const { help, trouble } = useReport();
  return (
    <>
      {help.in_danger > 0 && (
        <Callout tone="bad" icon={Siren} role="alert" title={t("event.danger", { count: help.in_danger })}>
          <Text>
            {t("help.dangerHint")}{" "}
            <Anchor component={Link} to="?list=help" replace c="var(--tone)" fw={600} underline="always">
              {t("event.seeWho")}
            </Anchor>
          </Text>
        </Callout>
      )}
      {trouble && (
        <Callout tone="bad" icon={PhoneOff} role="alert" title={t("event.trouble")}>
          <ServerText>{trouble}</ServerText>
        </Callout>
      )}
    </>
  );
}

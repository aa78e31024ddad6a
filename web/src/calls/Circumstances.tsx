import { Stack } from "@mantine/core";
import { MessageSquareText, Split } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Attempt } from "../api/types";
import { useFormat } from "../i18n/format";
import { useTerm } from "../i18n/useTerm";
import { ServerText } from "../ui/Verbatim";
import { Aside } from "./Aside";
import classes from "./calls.module.css";

/** Why the carriers that come first did not place this call. */
export function PassedOver({ carriers }: { carriers: Attempt["passed_over"] }) {
  const { t } = useTranslation();
  const term = useTerm();
  if (carriers.length === 0) return null;
  return (
    <Stack className={classes.section} gap={6}>
      {carriers.map(({ carrier, reason }) => (
        <Aside key={carrier} icon={Split}>
          <b>{t("call.passedOver", { carrier: term("carrier", carrier) })}</b> <ServerText>{reason}</ServerText>
        </Aside>
      ))}
    </Stack>
  );
}

export function Texts({ texts }: { texts: Attempt["texts"] }) {
  const { t } = useTranslation();
  const format = useFormat();
  if (texts.length === 0) return null;
  return (
    <Stack className={classes.section} gap={6}>
      {texts.map(({ kind, sent_at: sentAt }) => (
        <Aside key={kind} icon={MessageSquareText}>
          <b>{t("call.texted", { time: format.clock(sentAt) })}</b> {t(`terms.text.${kind}`)}
        </Aside>
      ))}
    </Stack>
  );
}

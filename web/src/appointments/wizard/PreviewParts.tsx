import { Text } from "@mantine/core";
import { Ban, Phone } from "lucide-react";
import { Script } from "../../calls/Script";
import { useWords } from "../../i18n/book";
import { Emblem } from "../../ui/Emblem";
import { Panel } from "../../ui/Panel";
import { Row, Rows } from "../../ui/Rows";
import { Tag } from "../../ui/Tag";
import { revealControls, ServerText, Verbatim } from "../../ui/Verbatim";
import { useClock } from "../clock";
import type { CampaignPreview } from "../types";

export function PreviewedCalls({ recipients }: Pick<CampaignPreview, "recipients">) {
  const t = useWords();
  const clock = useClock();
  return (
    <Panel title={t("who.count", { count: recipients.filter(({ skip }) => !skip).length })}>
      <Rows>
        {recipients.map(({ name, phone, appointment, skip, warning }, index) => (
          <Row
            key={index}
            lead={skip ? <Emblem tone="neutral" icon={Ban} /> : <Emblem tone="good" icon={Phone} />}
            title={<Verbatim>{name}</Verbatim>}
            end={skip && <Tag tone="warn">{t("state.skipped")}</Tag>}
          >
            {[phone, appointment && t("recipient.appointment", { time: clock.moment(appointment.start) })]
              .filter(Boolean)
              .join(" · ")}
            {skip && <Text c="var(--text)">{t(`skip.${skip}`)}</Text>}
            {warning && (
              <Text c="var(--warn)">
                <ServerText>{warning}</ServerText>
              </Text>
            )}
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}

export function Scripts({ scripts }: Pick<CampaignPreview, "scripts">) {
  const t = useWords();
  return scripts.map(({ name, locale, lines }) => (
    <Panel key={locale} title={t("preview.script", { name: revealControls(name) })} padded>
      <Script locale={locale} lines={lines} />
    </Panel>
  ));
}

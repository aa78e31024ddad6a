import { Text } from "@mantine/core";
import { Moon } from "lucide-react";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import { Panel } from "../../ui/Panel";
import { Row, Rows } from "../../ui/Rows";
import { Tag } from "../../ui/Tag";
import { useWindow } from "./useWindow";
import type { OutreachEvent } from "../types";

/** When each notice goes out, and how each household is tried. */
export function Schedule({ event }: { event: OutreachEvent }) {
  const t = useWords();
  const format = useFormat();
  const steps = event.ladder.map(({ number, after_minutes: minutes }) =>
    minutes > 0
      ? t("schedule.after", { number: t(`schedule.${number}`), wait: format.duration(minutes * 60) })
      : t(`schedule.${number}`),
  );
  return (
    <Panel title={t("schedule.title")} hint={useWindow(event)}>
      <Rows>
        {event.stages.map(({ stage, opens, closes, quiet_hours_lifted: lifted }) => (
          <Row
            key={stage}
            title={t(`stage.${stage}`)}
            end={
              lifted && (
                <Tag tone="warn" icon={Moon}>
                  {t("schedule.lifted")}
                </Tag>
              )
            }
          >
            {format.span({ from: opens, until: closes })}
          </Row>
        ))}
        <Row title={t("cutoff.title")}>
          {format.moment(event.cutoff)}
          <Text>{[...steps, t("schedule.visit")].join(" → ")}</Text>
        </Row>
      </Rows>
    </Panel>
  );
}

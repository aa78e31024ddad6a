import { Text } from "@mantine/core";
import { useTranslation } from "react-i18next";
import type { LedgerRecord } from "../api/types";
import { useFormat } from "../i18n/format";
import { useDescribeRecord } from "../ledger/describeRecord";
import { Emblem } from "../ui/Emblem";
import { Panel } from "../ui/Panel";
import { ServerText } from "../ui/Verbatim";
import classes from "./incidents.module.css";

export function Timeline({ records }: { records: LedgerRecord[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const describe = useDescribeRecord();
  return (
    <Panel title={t("incident.timeline")} padded>
      <ol className={classes.timeline}>
        {records.map((record, index) => {
          const newDay = format.day(record.time) !== format.day(records[index - 1]?.time ?? record.time);
          const { tone, icon, title, note, detail } = describe(record);
          return (
            <li key={record.seq} className={classes.event}>
              <Emblem tone={tone} icon={icon} size={26} />
              <div>
                <Text fw={500} lh={1.35}>
                  {title}
                </Text>
                <Text size="xs" c="dimmed">
                  <time dateTime={record.time} title={format.exact(record.time)}>
                    {newDay ? format.exact(record.time) : format.clock(record.time)}
                  </time>
                  {note && ` · ${note}`}
                  {detail && " · "}
                  {detail && <ServerText>{detail}</ServerText>}
                </Text>
              </div>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}

import { Text } from "@mantine/core";
import { useTranslation } from "react-i18next";
import type { LedgerRecord } from "../api/types";
import { useFormat } from "../i18n/format";
import { CaseLink } from "../ui/CaseLink";
import { CodeBlock } from "../ui/CodeBlock";
import { Disclosure } from "../ui/Disclosure";
import { Emblem } from "../ui/Emblem";
import { Row } from "../ui/Rows";
import { revealControls, ServerText } from "../ui/Verbatim";
import { useDescribeRecord } from "./describeRecord";
import { subjectOf } from "./subjectOf";

export function RecordRow({ record, around }: { record: LedgerRecord; around: LedgerRecord[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { tone, icon, title, note, detail } = useDescribeRecord()(record);
  const summary = [t("ledger.record", { seq: record.seq }), format.exact(record.time), record.hash.slice(0, 10)];
  return (
    <Row lead={<Emblem tone={tone} icon={icon} size={30} />} title={title}>
      {note && <Text>{note}</Text>}
      {detail && (
        <Text>
          <ServerText>{detail}</ServerText>
        </Text>
      )}
      <Disclosure label={summary.join(" · ")}>
        <CodeBlock mb={6}>{revealControls(JSON.stringify(record, null, 2))}</CodeBlock>
        <CaseLink {...subjectOf(record, around)} />
      </Disclosure>
    </Row>
  );
}

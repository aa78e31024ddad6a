import { Group, Text } from "@mantine/core";
import { OwnWords } from "../../calls/OwnWords";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import { Emblem } from "../../ui/Emblem";
import { Row } from "../../ui/Rows";
import { Tag } from "../../ui/Tag";
import { ServerText, Verbatim } from "../../ui/Verbatim";
import { stateLooks } from "../looks";
import { nameOf } from "../parts/nameOf";
import type { Notice } from "../types";
import { HouseholdLink } from "./ListParts";
import { NoticeActions } from "./NoticeActions";

export function NoticeRow({ notice, actions }: { notice: Notice; actions: boolean }) {
  return (
    <Row
      lead={<Emblem {...stateLooks[notice.state]} />}
      title={
        <Group gap="2px 8px">
          <HouseholdLink id={notice.id} name={nameOf(notice)} />
          <StateTag notice={notice} />
        </Group>
      }
      end={actions && <NoticeActions notice={notice} except="remove" />}
    >
      <Verbatim>{[notice.address, notice.phone, notice.locale].filter(Boolean).join(" · ")}</Verbatim>
      <NoticeFacts notice={notice} />
    </Row>
  );
}

export function StateTag({ notice: { state } }: { notice: Notice }) {
  const t = useWords();
  return <Tag {...stateLooks[state]}>{t(`state.${state}`)}</Tag>;
}

/** Why a notice stands where it does, and on whose word. */
export function NoticeFacts({ notice }: { notice: Notice }) {
  const t = useWords();
  const format = useFormat();
  const {
    reason,
    calls,
    next_call_at: next,
    visit_result: result,
    approved_by: approver,
    by,
    evidence,
    fault,
  } = notice;
  const facts = [
    reason && t(`reason.${reason}`),
    calls > 0 && t("notice.calls", { count: calls }),
    next && t("notice.next", { time: format.moment(next) }),
    approver && t("notice.approvedBy", { name: approver }),
    result && t(`visit.${result}`),
    by &&
      (by !== approver || result !== null || notice.state === "confirmed_by_operator") &&
      t("notice.by", { name: by }),
  ];
  return (
    <>
      <Text c="var(--text)">
        <Verbatim>{facts.filter(Boolean).join(" · ")}</Verbatim>
      </Text>
      {fault && (
        <Text c="var(--bad)">
          <ServerText>{fault}</ServerText>
        </Text>
      )}
      {evidence && <OwnWords notes={[evidence]} />}
    </>
  );
}

import { ActionIcon, Anchor, Group, Text } from "@mantine/core";
import { CheckCheck, ChevronDown, ChevronUp, MousePointerClick, SearchX } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router-dom";
import { useWords } from "../../i18n/review";
import { EmptyState } from "../../ui/EmptyState";
import { BackLink, LinkButton } from "../../ui/links";
import { PagedList } from "../../ui/List";
import { Panel } from "../../ui/Panel";
import { Tag } from "../../ui/Tag";
import { Verbatim } from "../../ui/Verbatim";
import { CallPane } from "../call/CallPane";
import type { Decision, ReviewRow } from "../types";
import { useKeys } from "../triage/useKeys";
import { needsPerson, queueOf, searchFor, type Filter } from "./filter";
import classes from "./queue.module.css";
import { QueueRow } from "./QueueRow";
import { useQueue } from "./useQueue";

/** The queue and the open call: side by side where there is room, or else one at a time. */
export function Desk({ filter, open }: { filter: Filter; open?: number }) {
  const t = useWords();
  const { pages, linkTo, next, previous, moveOn } = useQueue(filter, open);
  useKeys({ j: next, k: previous }, { repeat: true });
  // A decided call may leave the queue, so this is the way back to a slip of the finger.
  const [last, setLast] = useState<{ call: ReviewRow; decision: Decision }>();
  const onDecided = (call: ReviewRow, decision: Decision | null) => {
    setLast(decision ? { call, decision } : undefined);
    if (decision) moveOn();
  };
  const total = pages.query.data?.total;
  const steps = (
    <Group gap={6}>
      <ActionIcon variant="default" aria-label={t("keys.previous")} disabled={!previous} onClick={previous}>
        <ChevronUp size={16} aria-hidden />
      </ActionIcon>
      <ActionIcon variant="default" aria-label={t("keys.next")} disabled={!next} onClick={next}>
        <ChevronDown size={16} aria-hidden />
      </ActionIcon>
    </Group>
  );
  return (
    <div className={classes.desk}>
      <div className={classes.queue}>
        <Panel
          title={t("queue.title")}
          actions={total !== undefined && <Tag>{t("queue.calls", { count: total })}</Tag>}
        >
          <div className={classes.list}>
            <PagedList {...pages} empty={<NothingQueued filter={filter} />}>
              {(call) => <QueueRow key={call.review} call={call} to={linkTo(call)} open={call.review === open} />}
            </PagedList>
          </div>
        </Panel>
      </div>
      <div className={classes.call}>
        <div className={classes.back}>
          <BackLink to={queueOf(filter)}>{t("queue.back")}</BackLink>
        </div>
        <div role="status">
          {last && (
            <Text c="dimmed" mb="xs">
              {t(`queue.last.${last.decision}`)}{" "}
              <Anchor component={Link} to={linkTo(last.call)} underline="always">
                <Verbatim>{last.call.id || t("call.unnamed")}</Verbatim>
              </Anchor>
            </Text>
          )}
        </div>
        {open === undefined ? (
          <Panel>
            <EmptyState icon={MousePointerClick} title={t("queue.choose")} hint={t("queue.chooseHint")} />
          </Panel>
        ) : (
          <CallPane key={open} review={open} steps={steps} onDecided={onDecided} />
        )}
      </div>
    </div>
  );
}

function NothingQueued({ filter }: { filter: Filter }) {
  const t = useWords();
  const state =
    searchFor(filter) === searchFor(needsPerson)
      ? ({ icon: CheckCheck, tone: "good", title: t("queue.done"), hint: t("queue.doneHint") } as const)
      : { icon: SearchX, title: t("queue.noMatch"), hint: t("queue.noMatchHint") };
  return (
    <EmptyState {...state}>
      <LinkButton to={queueOf({})} size="xs">
        {t("queue.showAll")}
      </LinkButton>
    </EmptyState>
  );
}

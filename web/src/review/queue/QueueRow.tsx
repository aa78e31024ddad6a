import { Group, Text } from "@mantine/core";
import { useEffect, useRef } from "react";
import { Link } from "react-router-dom";
import { useWords } from "../../i18n/review";
import { useTerm } from "../../i18n/useTerm";
import { Ago } from "../../ui/Ago";
import { Row } from "../../ui/Rows";
import { Tag } from "../../ui/Tag";
import { ServerText, Verbatim } from "../../ui/Verbatim";
import { decisionLooks, verdictLooks } from "../looks";
import { sourceName } from "../sourceName";
import type { ReviewRow } from "../types";
import classes from "./queue.module.css";

export function QueueRow({ call, to, open = false }: { call: ReviewRow; to: string; open?: boolean }) {
  const t = useWords();
  const term = useTerm();
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (open) link.current?.closest("li")?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const { id, source, called_at: calledAt, verdict, reasons, disposition } = call;
  return (
    <Row
      className={classes.row}
      title={
        <Link ref={link} to={to} aria-current={open}>
          <Verbatim>{id || t("call.unnamed")}</Verbatim>
        </Link>
      }
    >
      {reasons[0] && (
        <Text size="xs" lineClamp={2} mt={2}>
          <ServerText>{reasons[0]}</ServerText>
        </Text>
      )}
      <Group gap={6} mt={6} fz="xs">
        <Tag {...verdictLooks[verdict]}>{term("reviewVerdict", verdict)}</Tag>
        {disposition && <Tag {...decisionLooks[disposition.decision]}>{t(`disposition.${disposition.decision}`)}</Tag>}
        <span>
          <bdi>{sourceName(source)}</bdi>
          {calledAt && (
            <>
              {" "}
              · <Ago time={calledAt} />
            </>
          )}
        </span>
      </Group>
    </Row>
  );
}

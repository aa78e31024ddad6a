import { Table, Text } from "@mantine/core";
import { useContext } from "react";
import { useWords } from "../../i18n/review";
import { Panel } from "../../ui/Panel";
import { Tag } from "../../ui/Tag";
import { ServerText, Verbatim } from "../../ui/Verbatim";
import { statusLooks } from "../looks";
import type { Evidence } from "../types";
import classes from "./call.module.css";
import { TurnLink } from "./TurnLink";
import { ChooseTurn } from "./turns";

const columns = ["field", "value", "status", "reason"] as const;

export function EvidenceTable({ evidence }: { evidence: Evidence[] }) {
  const t = useWords();
  return (
    <Panel title={t("evidence.title")} hint={t("evidence.hint")}>
      {evidence.length === 0 ? (
        <Text c="dimmed" p="md">
          {t("evidence.none")}
        </Text>
      ) : (
        <Table className={classes.evidence} verticalSpacing="xs">
          <Table.Thead c="dimmed">
            <Table.Tr>
              {columns.map((column) => (
                <Table.Th key={column} scope="col" fw={550}>
                  {t(`evidence.${column}`)}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {evidence.map((leaf, index) => (
              <Leaf key={index} {...leaf} />
            ))}
          </Table.Tbody>
        </Table>
      )}
    </Panel>
  );
}

function Leaf({ field, recipient, value, status, reason, turn, citation }: Evidence) {
  const t = useWords();
  const choose = useContext(ChooseTurn);
  return (
    // The whole row serves the mouse, and its link the keyboard.
    <Table.Tr data-found={turn !== null} onClick={turn === null ? undefined : () => choose?.({ turn })}>
      <Table.Th scope="row" fw={600}>
        <Verbatim>{field}</Verbatim>
        {recipient !== null && (
          <Text size="xs" c="dimmed">
            {t("evidence.recipient", { recipient: recipient + 1 })}
          </Text>
        )}
      </Table.Th>
      <Table.Td>
        <Verbatim>{String(value)}</Verbatim>
      </Table.Td>
      <Table.Td>
        <Tag {...statusLooks[status]}>{t(`status.${status}`)}</Tag>
      </Table.Td>
      <Table.Td c="dimmed">
        <ServerText>{reason}</ServerText>
        {turn !== null && (
          <div>
            <TurnLink turn={turn} />
          </div>
        )}
        {citation && (
          <Text size="xs" mt={2}>
            {t("evidence.citation", { turn: citation.turn })}{" "}
            <q>
              <Verbatim>{citation.quote}</Verbatim>
            </q>
          </Text>
        )}
      </Table.Td>
    </Table.Tr>
  );
}

import { Button, Group, SegmentedControl, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { useWords } from "../../i18n/book";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { Row, Rows } from "../../ui/Rows";
import { Verbatim } from "../../ui/Verbatim";
import { ClientSearch } from "../clients/ClientSearch";
import { Importer } from "../clients/Importer";
import { dateOf, useClock } from "../clock";
import { DayInput } from "../parts/fields";
import { Rank, Reorder } from "../parts/Reorder";
import type { Callee } from "../types";
import type { Draft } from "./useDraft";

const sources = ["book", "import"] as const;

const keyOf = ({ client, appointment }: Callee) => `${client.id} ${appointment?.id ?? ""}`;

export function WhoPage({ draft }: { draft: Draft }) {
  const t = useWords();
  const { callees, change, kind } = draft;
  const [source, setSource] = useState<string>("book");
  const add = (more: Callee[]) =>
    change({ callees: [...new Map([...callees, ...more].map((each) => [keyOf(each), each])).values()] });
  const byDay = kind !== "freed_slot" && kind !== "booking";
  const actions = (
    <Group gap="xs" align="end">
      {byDay && (
        <DayInput
          label={t("who.day")}
          day={draft.day ?? dateOf(callees[0]?.appointment?.start ?? "")}
          onChoose={(day) => change({ day, callees: undefined })}
        />
      )}
      {callees.length > 1 && (
        <Button variant="default" onClick={() => change({ callees: [] })}>
          {t("who.clear")}
        </Button>
      )}
    </Group>
  );
  return (
    <>
      <Panel
        title={t("who.count", { count: callees.length })}
        hint={t(kind === "freed_slot" ? "campaign.cascade" : "campaign.inTurn")}
        actions={actions}
      >
        <Loaded query={draft.query}>
          {() => <Callees callees={callees} onChange={(callees) => change({ callees })} />}
        </Loaded>
      </Panel>
      <Panel title={t("who.add")} padded>
        <Stack>
          <SegmentedControl
            size="xs"
            value={source}
            onChange={setSource}
            data={sources.map((value) => ({ value, label: t(`who.${value}`) }))}
          />
          {source === "import" ? (
            <Importer onImported={add} />
          ) : (
            <ClientSearch
              except={({ id }) => callees.some(({ client }) => client.id === id)}
              onChoose={(client) => add([{ client, appointment: client.next_appointment }])}
            />
          )}
        </Stack>
      </Panel>
    </>
  );
}

function Callees({ callees, onChange }: { callees: Callee[]; onChange: (callees: Callee[]) => void }) {
  const t = useWords();
  const clock = useClock();
  if (callees.length === 0)
    return (
      <Text c="dimmed" p="md">
        {t("who.empty")}
      </Text>
    );
  return (
    <Rows>
      {callees.map((callee, index) => {
        const { client, appointment } = callee;
        const others = () => callees.filter((other) => other !== callee);
        const move = (to: number) => onChange([...others().slice(0, to), callee, ...others().slice(to)]);
        return (
          <Row
            key={keyOf(callee)}
            lead={<Rank index={index} />}
            title={<Verbatim>{client.name}</Verbatim>}
            end={
              <Reorder
                name={client.name}
                index={index}
                total={callees.length}
                onMove={move}
                onRemove={() => onChange(others())}
              />
            }
          >
            {appointment && t("recipient.appointment", { time: clock.moment(appointment.start) })}
          </Row>
        );
      })}
    </Rows>
  );
}

import { Tabs } from "@mantine/core";
import { useState } from "react";
import { useSearchParams } from "react-router-dom";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import { Panel } from "../../ui/Panel";
import { Tag } from "../../ui/Tag";
import { HelpList } from "../households/HelpList";
import { HouseholdList } from "../households/HouseholdList";
import { useReport } from "../useReport";
import { lists, waitingIn } from "./lists";

/** What people have to do, a tab for each kind of work. */
export function Worklists() {
  const t = useWords();
  const format = useFormat();
  const report = useReport();
  const [search, setSearch] = useSearchParams();
  // Chosen once, so that the tab does not change under somebody's hand.
  const [busiest] = useState(() =>
    report.help.in_danger > 0 ? "help" : (lists.find((list) => waitingIn(list, report) > 0) ?? "all"),
  );
  const shown = lists.find((list) => list === search.get("list")) ?? busiest;
  return (
    <Panel>
      <Tabs value={shown} onChange={(list) => list && setSearch({ list }, { replace: true })} keepMounted={false}>
        <Tabs.List px="xs" pt={4}>
          {lists.map((list) => {
            const waiting = waitingIn(list, report);
            const tone = list === "help" && report.help.in_danger > 0 ? "bad" : "warn";
            return (
              <Tabs.Tab
                key={list}
                value={list}
                py="sm"
                fw={550}
                rightSection={waiting > 0 && <Tag tone={tone}>{format.number(waiting)}</Tag>}
              >
                {t(`list.${list}`)}
              </Tabs.Tab>
            );
          })}
        </Tabs.List>
        {lists.map((list) => (
          <Tabs.Panel key={list} value={list}>
            {list === "help" ? <HelpList /> : <HouseholdList list={list} />}
          </Tabs.Panel>
        ))}
      </Tabs>
    </Panel>
  );
}

import { NativeSelect, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { Search } from "lucide-react";
import { useState } from "react";
import { api, body } from "../../api/client";
import { usePages } from "../../api/usePages";
import { useWords } from "../../i18n/notices";
import { PagedList } from "../../ui/List";
import { statesIn } from "../event/lists";
import { states } from "../looks";
import { ExportButtons } from "../parts/ExportButtons";
import { byEvent } from "../paths";
import type { Stage } from "../types";
import { useReport } from "../useReport";
import { ListHeader, Nobody } from "./ListParts";
import { NoticeRow } from "./NoticeRow";

type List = keyof typeof statesIn;

export function HouseholdList({ list }: { list: List }) {
  const t = useWords();
  const { stages } = useReport();
  const [stage, setStage] = useState<Stage>();
  const [state, setState] = useState("");
  const [typed, setTyped] = useState("");
  const [contact] = useDebouncedValue(typed.trim(), 250);
  const filter = { stage, state: state || statesIn[list].join(",") || undefined, contact_id: contact || undefined };
  return (
    <>
      <ListHeader list={list}>
        {/* The first stage alone decides visits and call-backs. */}
        {stages.length > 1 && (list === "all" || list === "review") && (
          <NativeSelect
            size="xs"
            aria-label={t("filter.stage")}
            data={stages.map(({ stage: value }) => ({ value, label: t(`stage.${value}`) }))}
            value={stage}
            onChange={(event) => setStage(event.currentTarget.value as Stage)}
          />
        )}
        {list === "all" && (
          <>
            <NativeSelect
              size="xs"
              aria-label={t("filter.state")}
              data={[
                { value: "", label: t("filter.any") },
                ...states.map((value) => ({ value, label: t(`state.${value}`) })),
              ]}
              value={state}
              onChange={(event) => setState(event.currentTarget.value)}
            />
            <TextInput
              size="xs"
              type="search"
              aria-label={t("filter.contact")}
              placeholder={t("filter.contact")}
              leftSection={<Search size={14} aria-hidden />}
              value={typed}
              onChange={(event) => setTyped(event.currentTarget.value)}
            />
            <ExportButtons what="households" size="xs" />
          </>
        )}
        {list === "visits" && <ExportButtons what="visits" size="xs" />}
      </ListHeader>
      {/* The key sends a new filter back to its first page. */}
      <Matches key={JSON.stringify(filter)} list={list} filter={filter} />
    </>
  );
}

function Matches({ list, filter }: { list: List; filter: { stage?: Stage; state?: string; contact_id?: string } }) {
  const { id } = useReport();
  const pages = usePages(["households", String(id), JSON.stringify(filter)], (page) =>
    body(
      api.GET("/api/v1/outreach/events/{id}/households", {
        params: { ...byEvent(id).params, query: { ...page, ...filter } },
      }),
    ),
  );
  return (
    <PagedList {...pages} undated empty={<Nobody list={list} />}>
      {(notice) => <NoticeRow key={notice.id} notice={notice} actions={list !== "all"} />}
    </PagedList>
  );
}

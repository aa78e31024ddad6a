import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/line";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { Tag } from "../../ui/Tag";
import type { ProbeCall, Run } from "../types";
import { marksOf } from "./marks";
import { Player } from "./Player";
import { decode } from "./sound";
import { useCallName } from "./useCallName";

export function Recording({ run }: { run: Run }) {
  const t = useWords();
  const nameOf = useCallName(run);
  const call = run.has_audio ? run.calls.find(({ is_in_audio: isHeard }) => isHeard) : undefined;
  return (
    <Panel title={t("audio.title")} actions={call && <Tag>{nameOf(call)}</Tag>} padded>
      {call ? <Fetched id={String(run.id)} call={call} /> : <Text c="dimmed">{t("audio.none")}</Text>}
    </Panel>
  );
}

function Fetched({ id, call }: { id: string; call: ProbeCall }) {
  const query = useQuery({
    queryKey: ["probe-audio", id],
    queryFn: async () =>
      decode(await body(api.GET("/api/v1/probe-runs/{id}/audio", { params: { path: { id } }, parseAs: "blob" }))),
    // It never changes, and fetching it again would stop the playback.
    staleTime: Infinity,
    gcTime: 0,
  });
  return <Loaded query={query}>{(sound) => <Player sound={sound} marks={marksOf(call)} />}</Loaded>;
}

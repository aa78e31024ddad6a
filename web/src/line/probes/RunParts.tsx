import { Text } from "@mantine/core";
import { useWords } from "../../i18n/line";
import { Tag } from "../../ui/Tag";
import { ServerText } from "../../ui/Verbatim";
import { resultLooks } from "../looks";
import type { RunSummary } from "../types";

export function ResultTag({ result }: Pick<RunSummary, "result">) {
  return <Tag {...resultLooks[result]}>{useWords()(`result.${result}`)}</Tag>;
}

export function Failures({ failures, c }: Pick<RunSummary, "failures"> & { c?: string }) {
  const t = useWords();
  return failures.map(({ check, message }, index) => (
    <Text key={index} c={c}>
      <Text span fw={600}>
        {t(`check.${check}`)}
      </Text>
      {" · "}
      <ServerText>{message}</ServerText>
    </Text>
  ));
}

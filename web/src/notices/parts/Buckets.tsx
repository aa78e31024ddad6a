import { Group } from "@mantine/core";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import { Tag } from "../../ui/Tag";
import { stateLooks, states } from "../looks";
import type { Report } from "../types";
import classes from "./parts.module.css";

type Props = Pick<Report, "buckets">;

const filled = ({ buckets }: Props) =>
  states.map((state) => ({ state, count: buckets[state] ?? 0 })).filter(({ count }) => count > 0);

/** Every household in scope, by state. One among thousands still shows. */
export function BucketBar(props: Props) {
  return (
    <div className={classes.bar} aria-hidden>
      {filled(props)
        .filter(({ state }) => state !== "removed")
        .map(({ state, count }) => (
          <span key={state} data-tone={stateLooks[state].tone} style={{ flexGrow: count }} />
        ))}
    </div>
  );
}

export function BucketTags(props: Props) {
  const t = useWords();
  const format = useFormat();
  return (
    <Group gap={6}>
      {filled(props).map(({ state, count }) => (
        <Tag key={state} {...stateLooks[state]}>
          {[t(`state.${state}`), format.number(count)].join(" · ")}
        </Tag>
      ))}
    </Group>
  );
}

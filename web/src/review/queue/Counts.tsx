import { Link } from "react-router-dom";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/review";
import type { Trends } from "../types";
import { needsPerson, queueOf, searchFor, type Filter } from "./filter";
import classes from "./queue.module.css";

/** The main counts, each of which leads to its calls. */
export function Counts({ trends: { open, total, verdicts }, current }: { trends: Trends; current?: Filter }) {
  const t = useWords();
  const format = useFormat();
  const views = [
    { name: "open", count: open, tone: "warn", filter: needsPerson },
    { name: "reject", count: verdicts.reject, tone: "bad", filter: { verdict: "reject" } },
    { name: "approve", count: verdicts.approve, tone: "good", filter: { verdict: "approve" } },
    { name: "all", count: total, tone: "accent", filter: {} },
  ] as const;
  return (
    <div className={classes.counts}>
      {views.map(({ name, count, tone, filter }) => (
        <Link
          key={name}
          to={queueOf(filter)}
          data-tone={tone}
          aria-current={current && searchFor(current) === searchFor(filter)}
        >
          <b>{format.number(count)}</b> {t(`counts.${name}`)}
        </Link>
      ))}
    </div>
  );
}

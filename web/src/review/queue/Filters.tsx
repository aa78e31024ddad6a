import { NativeSelect, TextInput } from "@mantine/core";
import { Search } from "lucide-react";
import { useNavigate } from "react-router-dom";
import { useWords } from "../../i18n/review";
import { useTerm } from "../../i18n/useTerm";
import { submitTo } from "../../ui/form";
import { verdicts } from "../looks";
import { sourceName } from "../sourceName";
import { dispositions, flags, needsPerson, queueOf, type Filter } from "./filter";
import classes from "./queue.module.css";

export function Filters({ filter, sources }: { filter: Filter; sources: string[] }) {
  const t = useWords();
  const term = useTerm();
  const navigate = useNavigate();

  function select<Word extends string>(
    name: Exclude<keyof Filter, "call">,
    words: readonly Word[],
    labelOf: (word: Word) => string,
  ) {
    return (
      <NativeSelect
        size="xs"
        label={t(`filter.${name}`)}
        data={[{ value: "", label: t("filter.any") }, ...words.map((value) => ({ value, label: labelOf(value) }))]}
        value={filter[name] ?? ""}
        onChange={(event) => navigate(queueOf({ ...filter, [name]: event.currentTarget.value }))}
      />
    );
  }

  // An id drops the other filters, which would hide the very call that is asked for.
  const find = (call: string) => navigate(queueOf(call ? { call } : needsPerson));

  return (
    <form className={classes.filters} role="search" onSubmit={submitTo((field) => find(field("call").trim()))}>
      {select("verdict", verdicts, (verdict) => term("reviewVerdict", verdict))}
      {select("disposition", dispositions, (disposition) => t(`disposition.${disposition}`))}
      {select("source", [...new Set(filter.source ? [...sources, filter.source] : sources)], sourceName)}
      {select("flag", flags, (flag) => t(`flag.${flag}`))}
      <TextInput
        key={filter.call}
        name="call"
        size="xs"
        type="search"
        label={t("filter.call")}
        placeholder={t("filter.callHint")}
        leftSection={<Search size={14} aria-hidden />}
        defaultValue={filter.call}
        onChange={(event) => {
          if (filter.call && !event.currentTarget.value) find("");
        }}
      />
    </form>
  );
}

import { Text } from "@mantine/core";
import { useTranslation } from "react-i18next";
import type { Attempt } from "../api/types";
import { Block } from "./Block";
import classes from "./calls.module.css";

/** The carrier's claim beside our judge's reading. */
export function Readings({ attempt: { claim, outcome, minutes } }: { attempt: Attempt }) {
  const { t } = useTranslation();
  return (
    <div className={classes.pair}>
      <Reading label={t("call.claim")} outcome={claim?.outcome} minutes={claim?.minutes} />
      <Reading label={t("call.reading")} outcome={outcome} minutes={minutes} />
    </div>
  );
}

function Reading({ label, outcome, minutes }: { label: string } & Pick<Attempt, "outcome" | "minutes">) {
  const { t } = useTranslation();
  return (
    <Block label={label}>
      <Text fw={600}>
        {t(`call.outcome.${outcome ?? "none"}`)}
        {minutes ? ` · ${t("common.minutes", { count: minutes })}` : null}
      </Text>
    </Block>
  );
}

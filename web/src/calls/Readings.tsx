import { Group, Text } from "@mantine/core";
import { EqualNot } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Attempt } from "../api/types";
import { Tag } from "../ui/Tag";
import { Block } from "./Block";
import classes from "./calls.module.css";

/** Puts a reading into a job's own words. */
export type Describe = (reading: Pick<Attempt, "outcome" | "minutes" | "at">) => string;

/** The carrier's claim beside our judge's reading. Twilio claims nothing, so its side is the read-back's answer. */
export function Readings({ attempt, describe: given }: { attempt: Attempt; describe?: Describe }) {
  const { t } = useTranslation();
  const describePage = useDescribePage();
  const describe = given ?? describePage;
  const { carrier, claim, outcome, minutes, at } = attempt;
  const source = carrier === "twilio" ? "readBack" : "carrier";
  // The carrier writes 0 where the judge writes null.
  const differ =
    claim &&
    outcome &&
    (claim.outcome !== outcome || claim.minutes !== (minutes ?? 0) || (claim.at ?? null) !== (at ?? null));
  return (
    <div className={classes.pair}>
      <Block label={t(`call.claim.${source}`)}>
        <Text fw={600}>{describe(claim ?? {})}</Text>
      </Block>
      <Block label={t("call.reading")}>
        <Group gap="2px 8px">
          <Text fw={600}>{describe(attempt)}</Text>
          {differ && (
            <Tag tone="warn" icon={EqualNot}>
              {t(`call.differs.${source}`)}
            </Tag>
          )}
        </Group>
      </Block>
    </div>
  );
}

function useDescribePage(): Describe {
  const { t } = useTranslation();
  return ({ outcome, minutes }) =>
    [t(`call.outcome.${outcome ?? "none"}`), minutes && t("common.minutes", { count: minutes })]
      .filter(Boolean)
      .join(" · ");
}

import { Group, Text } from "@mantine/core";
import { EqualNot } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Attempt } from "../api/types";
import { Tag } from "../ui/Tag";
import { Block } from "./Block";
import classes from "./calls.module.css";

/** The carrier's claim beside our judge's reading. Twilio claims nothing, so its side is the read-back's answer. */
export function Readings({ attempt: { carrier, claim, outcome, minutes } }: { attempt: Attempt }) {
  const { t } = useTranslation();
  const source = carrier === "twilio" ? "readBack" : "carrier";
  // The carrier writes 0 where the judge writes null.
  const differ = claim && outcome && (claim.outcome !== outcome || claim.minutes !== (minutes ?? 0));
  return (
    <div className={classes.pair}>
      <Block label={t(`call.claim.${source}`)}>
        <Reading outcome={claim?.outcome} minutes={claim?.minutes} />
      </Block>
      <Block label={t("call.reading")}>
        <Group gap="2px 8px">
          <Reading outcome={outcome} minutes={minutes} />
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

function Reading({ outcome, minutes }: Pick<Attempt, "outcome" | "minutes">) {
  const { t } = useTranslation();
  return (
    <Text fw={600}>
      {t(`call.outcome.${outcome ?? "none"}`)}
      {minutes ? ` · ${t("common.minutes", { count: minutes })}` : null}
    </Text>
  );
}

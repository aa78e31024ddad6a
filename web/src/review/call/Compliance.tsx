import { Text } from "@mantine/core";
import { useWords } from "../../i18n/review";
import { Panel } from "../../ui/Panel";
import { Row, Rows } from "../../ui/Rows";
import { Tag } from "../../ui/Tag";
import { checkLooks } from "../looks";
import type { Check } from "../types";
import classes from "./call.module.css";
import { TurnLink } from "./TurnLink";

export function Compliance({ checks }: { checks: Check[] }) {
  const t = useWords();
  return (
    <Panel title={t("compliance.title")}>
      <Rows>
        {checks.map(({ check, result, turn }) => (
          <Row
            key={check}
            className={classes.check}
            title={<Text fw={500}>{t(`compliance.rule.${check}`)}</Text>}
            end={
              <>
                {turn !== null && <TurnLink turn={turn} />}
                <Tag {...checkLooks[result]}>{t(`compliance.result.${result}`)}</Tag>
              </>
            }
          />
        ))}
      </Rows>
    </Panel>
  );
}

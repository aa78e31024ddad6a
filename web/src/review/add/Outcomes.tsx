import { Text } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useWords } from "../../i18n/review";
import { Emblem } from "../../ui/Emblem";
import { LinkButton } from "../../ui/links";
import { Row, Rows } from "../../ui/Rows";
import { ServerText, Verbatim } from "../../ui/Verbatim";
import { checkLooks } from "../looks";
import { paths } from "../paths";
import { searchFor } from "../queue/filter";
import type { Upload } from "../types";
import classes from "./add.module.css";

/** What came of one file or one id. */
export interface Outcome {
  name: string;
  upload?: Upload;
  refusal?: string;
}

export function Outcomes({ outcomes }: { outcomes: Outcome[] }) {
  return (
    <div className={classes.outcomes} aria-live="polite">
      <Rows>
        {outcomes.map((outcome, index) => (
          <OutcomeRow key={index} {...outcome} />
        ))}
      </Rows>
    </div>
  );
}

function OutcomeRow({ name, upload, refusal = "" }: Outcome) {
  const t = useWords();
  const common = useTranslation().t;
  const { items = [], reviewed = 0, known = 0, problems = [refusal] } = upload ?? {};
  const [first] = items;
  const lookOfSuccess = problems.length > 0 ? ({ tone: "warn", icon: TriangleAlert } as const) : checkLooks.passed;
  return (
    <Row
      lead={<Emblem {...(reviewed > 0 ? lookOfSuccess : checkLooks.failed)} />}
      title={<Verbatim>{name}</Verbatim>}
      end={
        first && (
          <LinkButton size="xs" to={paths.call(first.review) + searchFor({})}>
            {reviewed > 1 ? t("add.openFirst") : common("common.openCall")}
          </LinkButton>
        )
      }
    >
      {reviewed > 0 ? t("add.reviewed", { count: reviewed }) : t("add.nothing")}
      {known > 0 && ` · ${t("add.known", { count: known })}`}
      {problems.map((problem, index) => (
        <Text key={index} c="var(--bad)" style={{ whiteSpace: "pre-line" }}>
          <ServerText>{problem}</ServerText>
        </Text>
      ))}
    </Row>
  );
}

import { Box } from "@mantine/core";
import { Check, Compass } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { Tag } from "../../ui/Tag";
import { LinkButton } from "../../ui/links";
import { paths } from "../paths";
import { usePractice } from "../usePractice";
import { Part } from "./PartForm";
import { parts } from "./parts";

export function PracticeScreen() {
  const t = useWords();
  const { done } = usePractice().guide;
  const actions = useMay("operator") && (
    <LinkButton to={paths.guide} icon={Compass}>
      {t("guide.open")}
    </LinkButton>
  );
  return (
    <Box maw="46rem">
      <Screen title={useTranslation().t("nav.practice")} lead={t("practice.lead")} actions={actions}>
        {parts.map(({ name, Content }) => (
          <Panel
            key={name}
            title={t(`part.${name}.title`)}
            hint={t(`part.${name}.hint`)}
            actions={
              done.includes(name) && (
                <Tag tone="good" icon={Check}>
                  {t("guide.done")}
                </Tag>
              )
            }
            padded
          >
            <Part.Provider value={{ name }}>
              <Content />
            </Part.Provider>
          </Panel>
        ))}
      </Screen>
    </Box>
  );
}

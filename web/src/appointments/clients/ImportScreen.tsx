import { Box } from "@mantine/core";
import { useWords } from "../../i18n/book";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { BackLink } from "../../ui/links";
import { paths } from "../paths";
import { Importer } from "./Importer";

export function ImportScreen() {
  const t = useWords();
  return (
    <Box maw="46rem">
      <BackLink to={paths.clients}>{t("clients.all")}</BackLink>
      <Screen title={t("import.title")} lead={t("import.lead")}>
        <Panel padded>
          <Importer />
        </Panel>
      </Screen>
    </Box>
  );
}

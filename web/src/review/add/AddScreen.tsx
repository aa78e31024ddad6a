import { useWords } from "../../i18n/review";
import { BackLink } from "../../ui/links";
import { Screen } from "../../ui/Screen";
import { paths } from "../paths";
import { FetchCall } from "./FetchCall";
import { OtherWays } from "./OtherWays";
import { UploadFiles } from "./UploadFiles";

export function AddScreen() {
  const t = useWords();
  return (
    <>
      <BackLink to={paths.queue}>{t("queue.back")}</BackLink>
      <Screen title={t("add.title")} lead={t("add.lead")}>
        <UploadFiles />
        <FetchCall />
        <OtherWays />
      </Screen>
    </>
  );
}

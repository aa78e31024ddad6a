import { Button } from "@mantine/core";
import { Compass, Unplug } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { EmptyState } from "../ui/EmptyState";

export function NotFound() {
  const { t } = useTranslation();
  return (
    <EmptyState icon={Compass} title={t("deadEnd.notFound")} hint={t("deadEnd.notFoundHint")}>
      <Button component={Link} to="/" variant="default">
        {t("deadEnd.home")}
      </Button>
    </EmptyState>
  );
}

/** Most often a screen's code could not be fetched, because the server was upgraded under an open tab. */
export function Crashed() {
  const { t } = useTranslation();
  return (
    <EmptyState icon={Unplug} tone="bad" title={t("deadEnd.crashed")} hint={t("deadEnd.crashedHint")}>
      <Button onClick={() => window.location.reload()}>{t("deadEnd.reload")}</Button>
    </EmptyState>
  );
}

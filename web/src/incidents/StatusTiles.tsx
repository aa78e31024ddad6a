import { SimpleGrid } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { useStatus } from "../api/useStatus";
import { useFormat } from "../i18n/format";
import { Emblem } from "../ui/Emblem";
import { Figure } from "../ui/Figure";
import classes from "./incidents.module.css";
import { statusLooks } from "./standing";

const openStatuses = ["paging", "unowned", "stalled", "owned"] as const;

export function StatusTiles() {
  const { t } = useTranslation();
  const format = useFormat();
  const counts = useStatus().data?.incidents;
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm" verticalSpacing="sm">
      {openStatuses.map((status) => {
        const count = counts?.[status];
        // Colour is kept for what is happening: a red zero would cry wolf.
        const tone = count ? statusLooks[status].tone : "neutral";
        return (
          <Link
            key={status}
            to={`?status=${status}`}
            className={classes.tile}
            data-tone={tone}
            data-urgent={tone === "bad" || undefined}
          >
            <Emblem icon={statusLooks[status].icon} tone={tone} />
            <Figure label={t(`status.${status}`)} value={count === undefined ? "–" : format.number(count)} />
          </Link>
        );
      })}
    </SimpleGrid>
  );
}

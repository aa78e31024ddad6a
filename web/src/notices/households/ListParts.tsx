import { Anchor, Group, Text } from "@mantine/core";
import { House } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { useWords } from "../../i18n/notices";
import { EmptyState } from "../../ui/EmptyState";
import { Verbatim } from "../../ui/Verbatim";
import type { ListName } from "../event/lists";
import { paths } from "../paths";
import { useReport } from "../useReport";

export function ListHeader({ list, children }: { list: ListName; children?: ReactNode }) {
  const t = useWords();
  return (
    <Group px="md" py="sm" gap="xs" style={{ borderBottom: "1px solid var(--line)" }}>
      <Text c="dimmed" flex="1 1 12rem">
        {t(`listHint.${list}`)}
      </Text>
      {children}
    </Group>
  );
}

export function Nobody({ list }: { list: ListName }) {
  const t = useWords();
  return <EmptyState icon={House} title={t("list.empty")} hint={t(`listEmpty.${list}`)} />;
}

export function HouseholdLink({ id, name }: { id: number; name: string }) {
  // The chosen tab goes along, so that the way back leads to it.
  const { search } = useLocation();
  return (
    <Anchor component={Link} to={paths.household(useReport().id, id) + search} c="var(--text)" fw={600}>
      <Verbatim>{name}</Verbatim>
    </Anchor>
  );
}

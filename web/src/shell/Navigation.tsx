import { Box, Progress, Stack, Text } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { NavLink } from "react-router-dom";
import { slow } from "../api/queryClient";
import type { Status } from "../api/types";
import { useStatus } from "../api/useStatus";
import { usePracticeQuery } from "../appointments/usePractice";
import { useFormat } from "../i18n/format";
import { useMay, useSession } from "../session/session";
import { Tag } from "../ui/Tag";
import { sections, type Destination, type Waiting } from "./sections";
import classes from "./shell.module.css";

export function Navigation({ onNavigate }: { onNavigate?: () => void }) {
  const { t } = useTranslation();
  const { version } = useSession();
  const { data: status, errorUpdateCount } = useStatus();
  const practice = usePracticeQuery(slow).data;
  // While the server cannot say, the way to the incidents stays open.
  const pages = status?.pages ?? errorUpdateCount > 0;
  const shown = sections.filter(({ needsLadder }) => pages || !needsLadder);
  return (
    <Stack component="nav" aria-label={t("shell.navigation")} flex={1} gap="sm">
      {shown.map(({ label, destinations }) => (
        <Stack key={label} gap={2}>
          <Text size="xs" c="dimmed" fw={600} px={10} mb={4}>
            {t(`nav.${label}`)}
          </Text>
          {destinations.map((destination) => (
            <DestinationLink
              key={destination.path}
              {...destination}
              waiting={status && destination.badge?.(status, practice)}
              onClick={onNavigate}
            />
          ))}
        </Stack>
      ))}
      <Stack gap={6} mt="auto" px={10}>
        {status && <Backlog status={status} />}
        {status && <Budget status={status} />}
        <Text size="xs" c="dimmed">
          {t("shell.version", { version })}
        </Text>
      </Stack>
    </Stack>
  );
}

function DestinationLink({
  label,
  path,
  icon: Icon,
  needs = "viewer",
  waiting,
  onClick,
}: Destination & { waiting?: Waiting; onClick?: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  if (!useMay(needs)) return null;
  return (
    <NavLink to={path} className={classes.link} data-tone="accent" onClick={onClick}>
      <Icon size={17} aria-hidden />
      <Box flex={1}>{t(`nav.${label}`)}</Box>
      {waiting && waiting.count > 0 && <Tag tone={waiting.tone}>{format.number(waiting.count)}</Tag>}
    </NavLink>
  );
}

function Backlog({ status }: { status: Status }) {
  const { t } = useTranslation();
  return (["alerts_waiting", "outbox_waiting"] as const)
    .filter((queue) => status[queue] > 0)
    .map((queue) => (
      <Text key={queue} size="xs" c="var(--warn)">
        {t(`shell.backlog.${queue}`, { waiting: status[queue] })}
      </Text>
    ));
}

function Budget({ status: { calls_last_day: count, max_calls: most } }: { status: Status }) {
  const { t } = useTranslation();
  const label = most === null ? t("shell.calls", { count }) : t("shell.budget", { calls: count, most });
  return (
    <>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      {most !== null && (
        <Progress
          size="sm"
          aria-label={label}
          value={count < most ? (100 * count) / most : 100}
          color={count < most ? undefined : "red"}
        />
      )}
    </>
  );
}

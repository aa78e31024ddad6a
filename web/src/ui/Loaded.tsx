import { Box, Button, Skeleton, Stack } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Failure } from "./Failure";

export function Loading() {
  const { t } = useTranslation();
  return (
    <Stack p="md" gap="sm" role="status" aria-label={t("common.loading")} aria-busy>
      <Skeleton h={16} w="45%" />
      <Skeleton h={16} w="80%" />
      <Skeleton h={16} w="65%" />
    </Stack>
  );
}

/** A query's data, or its wait, or its failure. Data outlives a failed refresh, and the shell says that it is old. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  const { t } = useTranslation();
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <Box p="md">
      <Failure error={query.error}>
        <Button variant="default" size="xs" mt="xs" onClick={() => void query.refetch()}>
          {t("common.retry")}
        </Button>
      </Failure>
    </Box>
  );
}

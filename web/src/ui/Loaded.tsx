import { Box, Button, Skeleton, Stack } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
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
  // Each new try clears the query's error, which would make it flicker.
  const [error, setError] = useState(query.error);
  if (query.error && query.error !== error) setError(query.error);

  if (query.data !== undefined) return children(query.data);
  if (query.errorUpdateCount === 0) return <Loading />;
  return (
    <Box p="md">
      <Failure error={error}>
        <Button variant="default" size="xs" mt="xs" onClick={() => void query.refetch()}>
          {t("common.retry")}
        </Button>
      </Failure>
    </Box>
  );
}

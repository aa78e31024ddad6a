import { Button, Group, Stack, TextInput } from "@mantine/core";
import { useState } from "react";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/review";
import { Failure } from "../../ui/Failure";
import { submitTo } from "../../ui/form";
import { Panel } from "../../ui/Panel";
import { useAction } from "../../ui/useAction";
import { Outcomes, type Outcome } from "./Outcomes";

export function FetchCall() {
  const t = useWords();
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const action = useAction(async (id: string) => {
    const upload = await body(api.POST("/api/v1/reviews/fetch", { body: { id } }));
    setOutcomes((earlier) => [...earlier, { name: id, upload }]);
  }, undefined);
  return (
    <Panel title={t("add.fetch")} hint={t("add.fetchHint")}>
      <form onSubmit={submitTo((field) => action.mutate(field("id").trim()))}>
        <Stack p="md" gap="sm">
          <Group gap="xs" align="end">
            <TextInput name="id" label={t("filter.call")} flex="1 1 12rem" maw="28rem" required withAsterisk={false} />
            <Button type="submit" variant="default" loading={action.isPending}>
              {t("add.fetchSubmit")}
            </Button>
          </Group>
          <Failure error={action.error} />
        </Stack>
      </form>
      <Outcomes outcomes={outcomes} />
    </Panel>
  );
}

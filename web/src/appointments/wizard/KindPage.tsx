import { Checkbox, Group, Radio, SimpleGrid, Stack, Text } from "@mantine/core";
import { useWords } from "../../i18n/book";
import { Emblem } from "../../ui/Emblem";
import { Panel } from "../../ui/Panel";
import { kindIcons, kinds } from "../campaigns/looks";
import { SlotFields } from "../parts/fields";
import classes from "../parts/parts.module.css";
import type { CampaignKind } from "../types";
import type { Draft } from "./useDraft";

export function KindPage({ draft }: { draft: Draft }) {
  const t = useWords();
  const { change } = draft;
  return (
    <>
      <Radio.Group
        aria-label={t("wizard.kind")}
        value={draft.kind}
        onChange={(kind) => draft.changeKind(kind as CampaignKind)}
      >
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs" verticalSpacing="xs">
          {kinds.map((kind) => (
            <Radio.Card key={kind} value={kind} className={classes.card} data-tone="accent">
              <Group gap="sm" wrap="nowrap">
                <Emblem tone="accent" icon={kindIcons[kind]} />
                <div>
                  <Text fw={600}>{t(`kind.${kind}`)}</Text>
                  <Text c="dimmed">{t(`kindHint.${kind}`)}</Text>
                </div>
              </Group>
            </Radio.Card>
          ))}
        </SimpleGrid>
      </Radio.Group>
      {draft.kind === "freed_slot" && (
        <Panel title={t("wizard.slot")} padded>
          <Stack>
            <SlotFields
              start={{ value: draft.start, onChange: (event) => change({ start: event.currentTarget.value }) }}
              minutes={{ value: draft.minutes, onChange: (event) => change({ minutes: event.currentTarget.value }) }}
            />
            <Checkbox
              label={t("wizard.offerVacated")}
              checked={draft.offerVacated}
              onChange={(event) => change({ offerVacated: event.currentTarget.checked })}
            />
          </Stack>
        </Panel>
      )}
    </>
  );
}

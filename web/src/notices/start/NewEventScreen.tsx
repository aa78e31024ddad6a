import { Box, Button, Group, Stack, Textarea } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { ListChecks } from "lucide-react";
import { useState } from "react";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/notices";
import { browserPlace } from "../../i18n/places";
import { Failure } from "../../ui/Failure";
import { submitTo } from "../../ui/form";
import { BackLink } from "../../ui/links";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { toastFailure } from "../../ui/toast";
import { EventClock } from "../parts/EventClock";
import { FileChoice } from "../parts/FileChoice";
import { RosterChoice, type Roster } from "../parts/RosterChoice";
import { paths } from "../paths";
import { plannedStages, tomlOf, type Draft } from "./draft";
import { EventFields } from "./EventFields";
import { PreflightReport } from "./PreflightReport";
import { Start, type Plan } from "./Start";

// The country starts blank: a guess could ring a stranger abroad.
const blank = (): Draft => ({
  name: "",
  utility: "",
  timezone: browserPlace().timezone,
  starts: "",
  ends: "",
  cutoff: "",
  country: "",
  locale: "",
  stages: [...plannedStages],
  lifted: [],
});

export function NewEventScreen() {
  const t = useWords();
  const [draft, setDraft] = useState(blank);
  const [loaded, setLoaded] = useState<string>();
  const [roster, setRoster] = useState<Roster>();
  const check = useMutation({
    mutationFn: (plan: Plan) => body(api.POST("/api/v1/outreach/preflight", { body: plan })),
    onSuccess: () => window.scrollTo(0, 0),
    gcTime: 0,
  });
  const source =
    loaded === undefined ? (
      <FileChoice
        label={t("form.load")}
        accept=".toml"
        onChoose={(file) => void file.text().then(setLoaded, toastFailure)}
      />
    ) : (
      <Button variant="default" onClick={() => setLoaded(undefined)}>
        {t("form.useForm")}
      </Button>
    );

  return (
    <Box maw="56rem">
      <BackLink to={paths.events}>{t("events.all")}</BackLink>
      {check.isSuccess ? (
        <EventClock event={check.data.event}>
          <Screen title={check.data.event.name} lead={t("preflight.lead")}>
            <PreflightReport preflight={check.data} />
            {/* What starts is what was checked. */}
            <Start plan={check.variables} preflight={check.data} onBack={check.reset} />
          </Screen>
        </EventClock>
      ) : (
        <Screen title={t("events.new")} lead={t("form.lead")}>
          <form onSubmit={submitTo(() => roster && check.mutate({ event: loaded ?? tomlOf(draft), ...roster }))}>
            <Stack gap="lg">
              <Panel title={t("form.event")} actions={source} padded>
                {loaded === undefined ? (
                  <EventFields draft={draft} onChange={setDraft} />
                ) : (
                  <Textarea
                    label={t("form.file")}
                    value={loaded}
                    onChange={(event) => setLoaded(event.currentTarget.value)}
                    rows={14}
                    spellCheck={false}
                    styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
                  />
                )}
              </Panel>
              <Panel title={t("roster.title")} padded>
                <RosterChoice value={roster} onChange={setRoster} />
              </Panel>
              <Failure error={check.error} />
              <Group justify="end">
                <Button
                  type="submit"
                  size="md"
                  leftSection={<ListChecks size={17} aria-hidden />}
                  disabled={!roster}
                  loading={check.isPending}
                >
                  {t("form.check")}
                </Button>
              </Group>
            </Stack>
          </form>
        </Screen>
      )}
    </Box>
  );
}

import { ScrollArea, SimpleGrid, Stack, Text } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Script } from "../../calls/Script";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import { Callout } from "../../ui/Callout";
import { Disclosure } from "../../ui/Disclosure";
import { Figure } from "../../ui/Figure";
import { Panel } from "../../ui/Panel";
import { Row, Rows } from "../../ui/Rows";
import { ServerText, Verbatim } from "../../ui/Verbatim";
import { ForecastPanel } from "../parts/ForecastPanel";
import { Schedule } from "../parts/Schedule";
import { nameOf } from "../parts/nameOf";
import type { Preflight } from "../types";

export function PreflightReport({ preflight }: { preflight: Preflight }) {
  const t = useWords();
  const format = useFormat();
  const { rows, to_ring: toRing, bad_rows: badRows, warnings } = preflight;
  const share = (part: number) => t("common.share", { part, whole: rows });
  return (
    <>
      <Panel padded>
        <SimpleGrid cols={{ base: 2, sm: 4 }}>
          <Figure label={t("preflight.rows")} value={format.number(rows)} />
          <Figure label={t("preflight.toRing")} value={share(toRing)} />
          <Figure label={t("list.language")} value={share(preflight.language_callbacks)} />
          <Figure label={t("preflight.bad")} value={share(badRows.length)} />
        </SimpleGrid>
      </Panel>
      {badRows.length > 0 && <BadRows rows={badRows} />}
      {warnings.length > 0 && (
        <Callout tone="warn" icon={TriangleAlert} title={t("preflight.warnings")}>
          {warnings.map((warning, index) => (
            <Text key={index}>
              <ServerText>{warning}</ServerText>
            </Text>
          ))}
        </Callout>
      )}
      <ForecastPanel forecast={preflight.forecast} />
      <Schedule event={preflight.event} />
      {toRing > 0 && <Callees {...preflight} />}
      {toRing > 0 && <Scripts {...preflight} />}
    </>
  );
}

/** Keeps a long list from pushing the start out of reach. */
function Scrolling({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ScrollArea.Autosize mah="22rem" type="auto" viewportProps={{ tabIndex: 0, role: "group", "aria-label": label }}>
      <Rows>{children}</Rows>
    </ScrollArea.Autosize>
  );
}

function BadRows({ rows }: { rows: Preflight["bad_rows"] }) {
  const t = useWords();
  return (
    <Panel title={t("preflight.bad")} hint={t("preflight.badHint")}>
      <Scrolling label={t("preflight.bad")}>
        {rows.map(({ line, contact_id: id, faults }) => (
          <Row
            key={line}
            alarming
            title={<Verbatim>{[t("preflight.line", { line }), id].filter(Boolean).join(" · ")}</Verbatim>}
          >
            {faults.map((fault, index) => (
              <Text key={index} c="var(--text)">
                <ServerText>{fault}</ServerText>
              </Text>
            ))}
          </Row>
        ))}
      </Scrolling>
    </Panel>
  );
}

function Callees({ preview, to_ring: whole }: Preflight) {
  const t = useWords();
  return (
    <Panel title={t("preflight.who")} hint={t("preflight.whoHint", { part: preview.length, whole })}>
      <Scrolling label={t("preflight.who")}>
        {preview.map((callee) => (
          <Row
            key={callee.contact_id}
            title={<Verbatim>{nameOf(callee)}</Verbatim>}
            end={
              <Text c="dimmed">
                {[callee.phone, callee.alt_phone, callee.locale, callee.timezone].filter(Boolean).join(" · ")}
              </Text>
            }
          />
        ))}
      </Scrolling>
    </Panel>
  );
}

function Scripts({ scripts }: Preflight) {
  const t = useWords();
  return (
    <Panel title={t("preflight.hear")} hint={t("preflight.hearHint")} padded>
      <Stack gap="sm">
        {scripts.map(({ stage, locale, lines, voicemail }, index) => (
          <Disclosure key={index} label={[t(`stage.${stage}`), locale].join(" · ")} open={index === 0}>
            <Script locale={locale} lines={lines} />
            {voicemail && (
              <>
                <Text c="dimmed" size="xs" fw={600} mt="sm" mb={4}>
                  {t("preflight.voicemail")}
                </Text>
                <Script locale={locale} lines={[voicemail]} />
              </>
            )}
          </Disclosure>
        ))}
      </Stack>
    </Panel>
  );
}

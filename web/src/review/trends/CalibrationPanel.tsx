import { SimpleGrid, Stack, Text } from "@mantine/core";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/review";
import { FigureTable } from "../../ui/FigureTable";
import { Panel } from "../../ui/Panel";
import { claimOf, claims } from "../claim";
import { bandsOf, outcomes, type Cell } from "./calibration";
import { CalibrationPlot } from "./CalibrationPlot";

export function CalibrationPanel({ cells }: { cells: Cell[] }) {
  const t = useWords();
  const format = useFormat();
  const bands = bandsOf(cells);
  const columns = outcomes.map((outcome) => t(`calibration.${outcome}`));
  const byBand = bands.map((band) => ({
    name: `${format.percent(band.from)}–${format.percent(band.until)}`,
    cells: [
      ...outcomes.map((outcome) => format.number(band[outcome])),
      band.share === null ? "–" : format.percent(band.share),
    ],
  }));
  const byClaim = claims.map((claim) => {
    const own = cells.filter(({ claimed }) => claimOf(claimed) === claim);
    return {
      name: t(`claim.${claim}`),
      cells: outcomes.map((outcome) => format.number(own.reduce((sum, cell) => sum + cell[outcome], 0))),
    };
  });
  return (
    <Panel title={t("calibration.title")} hint={t("calibration.hint")} padded>
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg">
        <Stack gap="xs">
          {bands.length > 0 && <CalibrationPlot bands={bands} />}
          <Text c="dimmed">{t(bands.length > 0 ? "calibration.reading" : "calibration.none")}</Text>
        </Stack>
        <Stack>
          {bands.length > 0 && (
            <FigureTable
              dense
              heading={t("calibration.band")}
              columns={[...columns, t("calibration.share")]}
              rows={byBand}
            />
          )}
          <FigureTable dense heading={t("call.claim")} columns={columns} rows={byClaim} />
        </Stack>
      </SimpleGrid>
    </Panel>
  );
}

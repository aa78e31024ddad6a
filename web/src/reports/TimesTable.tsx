import type { Times } from "../api/types";
import { FigureTable } from "../ui/FigureTable";
import { useMeasures } from "./measures";

export function TimesTable({
  heading,
  rows,
  nameOf,
}: {
  heading: string;
  rows: Times[];
  nameOf: (key: string) => string;
}) {
  const measures = Object.values(useMeasures());
  return (
    <FigureTable
      heading={heading}
      minWidth={600}
      columns={measures.map(({ label }) => label)}
      rows={rows.map((row) => ({ name: nameOf(row.key), cells: measures.map(({ key, show }) => show(row[key])) }))}
    />
  );
}

import { Table } from "@mantine/core";
import type { Times } from "../api/types";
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
    // Focusable, so that the keyboard can scroll it on a narrow screen.
    <Table.ScrollContainer minWidth={600} type="native" tabIndex={0} role="group" aria-label={heading}>
      <Table tabularNums>
        <Table.Thead c="dimmed">
          <Table.Tr>
            <Table.Th fw={550}>{heading}</Table.Th>
            {measures.map(({ key, label }) => (
              <Table.Th key={key} ta="right" fw={550}>
                {label}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={row.key}>
              <Table.Th scope="row" fw={600}>
                {nameOf(row.key)}
              </Table.Th>
              {measures.map(({ key, show }) => (
                <Table.Td key={key} ta="right">
                  {show(row[key])}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}

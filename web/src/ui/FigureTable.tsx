import { Table } from "@mantine/core";
import classes from "./ui.module.css";

interface Props {
  /** Of the column that names the rows. */
  heading: string;
  columns: string[];
  rows: { name: string; cells: string[] }[];
  minWidth?: number;
  /** For many columns in a narrow place. */
  dense?: boolean;
}

export function FigureTable({ heading, columns, rows, minWidth = 0, dense }: Props) {
  return (
    // Focusable, so that the keyboard can scroll it on a narrow screen.
    <Table.ScrollContainer minWidth={minWidth} type="native" tabIndex={0} role="group" aria-label={heading}>
      <Table tabularNums data-dense={dense} className={classes.figureTable}>
        <Table.Thead c="dimmed">
          <Table.Tr>
            <Table.Th scope="col" fw={550}>
              {heading}
            </Table.Th>
            {columns.map((column) => (
              <Table.Th key={column} scope="col" ta="right" fw={550}>
                {column}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ name, cells }, row) => (
            <Table.Tr key={row}>
              <Table.Th scope="row" fw={600} style={{ whiteSpace: "nowrap" }}>
                {name}
              </Table.Th>
              {cells.map((cell, column) => (
                <Table.Td key={column} scope="col" ta="right">
                  {cell}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}

import { expect, test } from "@playwright/test";
import { blocksOn } from "../src/appointments/planner/layout";
import type { Appointment, Campaign, Planner } from "../src/appointments/types";

const day = "2030-03-04";
const slot = (from: string, until: string) => ({
  start: `${day}T${from}:00+01:00`,
  end: `${day}T${until}:00+01:00`,
  minutes: 0,
});
const visit = (from: string, until: string, rest: Partial<Appointment> = {}) =>
  ({ ...slot(from, until), status: "booked", blocks: true, ...rest }) as Appointment;
const blocks = (planner: Partial<Planner>, date = day) =>
  blocksOn(date, { now: "", days: [], appointments: [], gaps: [], holds: [], campaigns: [], ...planner });

test("appointments that overlap stand side by side, and clash unless one leaves its time free", () => {
  const appointments = [
    visit("09:00", "10:00"),
    visit("09:30", "10:30"),
    visit("10:00", "11:00", { blocks: false }),
    visit("11:00", "12:00"),
  ];
  expect(blocks({ appointments })).toMatchObject([
    { lane: 0, lanes: 2, clash: true },
    { lane: 1, lanes: 2, clash: true },
    { lane: 0, lanes: 2, clash: false },
    { lane: 0, lanes: 1, clash: false },
  ]);
});

test("an appointment across midnight is on both days", () => {
  const appointments = [visit("23:00", "", { end: "2030-03-05T01:00:00+01:00" })];
  expect(blocks({ appointments })).toMatchObject([{ from: 23 * 60, until: 24 * 60 }]);
  expect(blocks({ appointments }, "2030-03-05")).toMatchObject([{ from: 0, until: 60 }]);
});

test("a slot's latest campaign is cut out of its gap, until somebody is booked there", () => {
  const campaigns = [1, 2].map(
    (id) => ({ id, status: "finished", filled: false, slot: slot("10:00", "11:00") }) as Campaign,
  );
  expect(blocks({ campaigns, gaps: [slot("09:00", "12:00")] })).toMatchObject([
    { kind: "gap", until: 600 },
    { kind: "offer", campaign: { id: 2 } },
    { kind: "gap", from: 660 },
  ]);
  expect(blocks({ campaigns, appointments: [visit("10:00", "10:30")] })).toMatchObject([{ kind: "appointment" }]);
});

import { Stack } from "@mantine/core";
import { Feed } from "./Feed";
import { PartForm } from "./PartForm";
import { Sync } from "./Sync";

/** A section for each way in which the book meets another calendar. */
export function Calendars() {
  return (
    <Stack gap="lg">
      <Feed />
      <Sync />
      <PartForm />
    </Stack>
  );
}

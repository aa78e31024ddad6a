import { Stack } from "@mantine/core";
import { Feed } from "./Feed";
import { PartForm } from "./PartForm";

/** A section for each way in which the book meets another calendar. */
export function Calendars() {
  return (
    <Stack gap="lg">
      <Feed />
      <PartForm />
    </Stack>
  );
}

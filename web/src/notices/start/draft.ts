export const plannedStages = ["advance", "imminent", "shutoff"] as const;

/** The form's fields. Times are YYYY-MM-DDTHH:MM in `timezone`. */
export interface Draft {
  name: string;
  utility: string;
  timezone: string;
  starts: string;
  ends: string;
  cutoff: string;
  country: string;
  locale: string;
  stages: string[];
  lifted: string[];
}

// JSON's escapes are TOML's too, but TOML also forbids a bare DEL.
const quoted = (text: string) => JSON.stringify(text).replaceAll("\x7f", "\\u007f");

const list = (chosen: string[]) =>
  `[${plannedStages
    .filter((stage) => chosen.includes(stage))
    .map(quoted)
    .join(", ")}]`;

function idOf({ name, starts }: Draft) {
  const words = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .slice(0, 40)
    .match(/[a-z0-9]+/g);
  return [...(words ?? ["event"]), starts.slice(0, 10)].join("-");
}

/** The event's file. What was left blank is left out, so that the server's defaults hold. */
export function tomlOf(draft: Draft) {
  const text = (value: string) => value.trim() && quoted(value.trim());
  const time = (value: string) => value && `${value}:00`;
  const values = {
    id: quoted(idOf(draft)),
    name: text(draft.name),
    utility: text(draft.utility),
    timezone: text(draft.timezone),
    starts: time(draft.starts),
    ends: time(draft.ends),
    cutoff: time(draft.cutoff),
    country: text(draft.country),
    locale: text(draft.locale),
    stages: list(draft.stages),
    lift_quiet_hours: list(draft.lifted.filter((stage) => draft.stages.includes(stage))),
  };
  return Object.entries(values)
    .filter(([, value]) => value)
    .map(([key, value]) => `${key} = ${value}\n`)
    .join("");
}

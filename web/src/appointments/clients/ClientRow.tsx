import { BellOff, ListOrdered, PhoneMissed, PhoneOff } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../../i18n/book";
import { Initials } from "../../ui/Emblem";
import { Row } from "../../ui/Rows";
import { Tag } from "../../ui/Tag";
import { useClock } from "../clock";
import { ClientLink } from "../parts/links";
import type { Client } from "../types";

const marks = [
  { mark: "do_not_call", tone: "bad", icon: PhoneOff },
  { mark: "unreachable", tone: "warn", icon: PhoneMissed },
  { mark: "no_offers", tone: "neutral", icon: BellOff },
  { mark: "waiting", tone: "info", icon: ListOrdered },
] as const;

export function ClientRow({ client, lead, children }: { client: Client; lead?: ReactNode; children?: ReactNode }) {
  const t = useWords();
  const clock = useClock();
  const next = client.next_appointment;
  const tags = marks
    .filter(({ mark }) => client[mark])
    .map(({ mark, ...look }) => (
      <Tag key={mark} {...look}>
        {t(`clients.mark.${mark}`)}
      </Tag>
    ));
  return (
    <Row
      lead={lead ?? <Initials name={client.name} />}
      title={<ClientLink {...client} />}
      end={
        <>
          {tags}
          {children}
        </>
      }
    >
      {client.phone ?? t("skip.no_phone")} ·{" "}
      {next ? t("clients.next", { time: clock.moment(next.start) }) : t("clients.noNext")}
    </Row>
  );
}

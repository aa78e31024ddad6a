import { useQuery } from "@tanstack/react-query";
import { UserX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { allPages, api, body } from "../api/client";
import { live } from "../api/queryClient";
import type { Ladder } from "../api/types";
import { usePeople } from "../api/usePeople";
import { useNow } from "../api/useStatus";
import { useFormat } from "../i18n/format";
import { Emblem, Initials } from "../ui/Emblem";
import { Loaded } from "../ui/Loaded";
import { Panel } from "../ui/Panel";
import { Row, Rows } from "../ui/Rows";
import classes from "./oncall.module.css";
import { CallBlocks } from "./People";

export function Ladders() {
  const query = useQuery({
    queryKey: ["ladders"],
    queryFn: () => allPages((query) => body(api.GET("/api/v1/ladders", { params: { query } }))),
    ...live,
  });
  return (
    <Loaded query={query}>
      {(ladders) => (
        <div className={classes.ladders}>
          {ladders.map((ladder) => (
            <LadderPanel key={ladder.id} ladder={ladder} />
          ))}
        </div>
      )}
    </Loaded>
  );
}

function LadderPanel({ ladder: { id, rungs, on_decline: onDecline, repeat } }: { ladder: Ladder }) {
  const { t } = useTranslation();
  const rules = [t(`ladders.onDecline.${onDecline}`), repeat > 0 ? t("ladders.repeat", { count: repeat }) : ""];
  return (
    <Panel title={t("ladders.title", { id })} hint={rules.join(" ")}>
      <Rows>
        {rungs.map((rung, index) => (
          <Rung key={index} number={index + 1} rung={rung} />
        ))}
      </Rows>
    </Panel>
  );
}

function Rung({ number, rung }: { number: number; rung: Ladder["rungs"][number] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const now = useNow();
  const person = usePeople().data?.find(({ id }) => id === rung.on_call);
  const name = person?.name ?? rung.on_call;
  const localTime = person && format.clockIn(person.timezone, now);
  const facts = [
    t("common.rung", { rung: number }),
    rung.kind === "schedule" && t("ladders.schedule", { id: rung.id }),
    localTime && t("ladders.localTime", { time: localTime }),
  ];
  return (
    <Row
      lead={name ? <Initials name={name} /> : <Emblem tone="bad" icon={UserX} />}
      title={name ?? t("ladders.nobody")}
      end={person && <CallBlocks person={person} />}
    >
      {facts.filter(Boolean).join(" · ")}
    </Row>
  );
}

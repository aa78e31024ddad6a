import { Group, Text } from "@mantine/core";
import { TriangleAlert, Wrench } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import type { Incident } from "../api/types";
import { SecondLookTag } from "../calls/SecondLookTag";
import { Ago } from "../ui/Ago";
import { Emblem } from "../ui/Emblem";
import { useNameOf } from "../ui/names";
import { Row } from "../ui/Rows";
import { Tag } from "../ui/Tag";
import { Verbatim } from "../ui/Verbatim";
import classes from "./incidents.module.css";
import { Labels } from "./Labels";
import { headlineOf, lookOf } from "./standing";

export function IncidentRow({ incident }: { incident: Incident }) {
  const { t } = useTranslation();
  const nameOf = useNameOf();
  const { status, second_look: secondLook, warnings } = incident;
  const open = status !== "resolved";
  return (
    <Row
      className={classes.row}
      lead={<Emblem {...lookOf(incident)} />}
      title={
        <Group gap="2px 6px">
          <Link to={`/incidents/${incident.id}`} className={classes.rowLink}>
            <Verbatim>{incident.title}</Verbatim>
          </Link>
          <Labels severity={incident.severity} service={incident.service} />
        </Group>
      }
      end={
        <>
          {open && (secondLook === "contradicted" || secondLook === "unanswered") && (
            <SecondLookTag state={secondLook} />
          )}
          {open && warnings.length > 0 && (
            <Tag tone="warn" icon={TriangleAlert}>
              {t("incident.warnings", { count: warnings.length })}
            </Tag>
          )}
          {open && incident.working && (
            <Tag tone="info" icon={Wrench}>
              {t("incident.working")}
            </Tag>
          )}
          <Tag tone={lookOf(incident).tone}>{t(`status.${status}`)}</Tag>
        </>
      }
    >
      <Text mt={2}>
        {headlineOf(incident, t, nameOf)} · <Ago time={incident.opened_at} />
      </Text>
    </Row>
  );
}

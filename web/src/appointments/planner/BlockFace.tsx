import {
  CheckCheck,
  CircleSlash,
  Lock,
  Pause,
  PhoneCall,
  PhoneOutgoing,
  Plus,
  TriangleAlert,
  type LucideIcon,
} from "lucide-react";
import { Link } from "react-router-dom";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { revealControls, Verbatim } from "../../ui/Verbatim";
import { isOver } from "../campaigns/looks";
import { timeAt, timeOf, useClock } from "../clock";
import { paths } from "../paths";
import type { Appointment, Campaign } from "../types";
import { usePractice } from "../usePractice";
import type { Block, Span } from "./layout";
import classes from "./planner.module.css";

export interface Handlers {
  onOpen: (appointment: Appointment) => void;
  onBook: (start: string) => void;
}

const times = ({ from, until }: Span) => `${timeAt(from)}–${timeAt(until)}`;

export function BlockFace({ date, block, onOpen, onBook }: Handlers & { date: string; block: Block }) {
  const t = useWords();
  switch (block.kind) {
    case "appointment":
      return <Booked {...block} onOpen={onOpen} />;
    case "offer":
      return (
        <>
          <Offer campaign={block.campaign} span={block} />
          {isOver(block.campaign) && <BookHere start={`${date}T${timeAt(block.from)}`} onBook={onBook} />}
        </>
      );
    case "gap":
      return <Gap date={date} span={block} onBook={onBook} />;
    case "hold":
      return (
        <div className={classes.face} data-tone="warn" data-hollow title={t("planner.heldHint")}>
          <Lines icon={Lock} title={t("planner.held")} detail={times(block)} />
        </div>
      );
  }
}

function Lines({ icon: Icon, title, detail }: { icon?: LucideIcon; title: string; detail: string }) {
  return (
    <>
      <span className={classes.title}>
        {Icon && <Icon size={13} aria-hidden />}
        <Verbatim>{title}</Verbatim>
      </span>
      <span className={classes.detail}>
        <Verbatim>{detail}</Verbatim>
      </span>
    </>
  );
}

function Booked({
  appointment,
  clash,
  onOpen,
}: Pick<Handlers, "onOpen"> & { appointment: Appointment; clash: boolean }) {
  const t = useWords();
  const { name, client, confirmed, reason, start, end, blocks } = appointment;
  const detail = [`${timeOf(start)}–${timeOf(end)}`, clash && t("planner.clash"), reason].filter(Boolean).join(" · ");
  const label = revealControls([name, detail, confirmed && t("appointment.confirmed")].filter(Boolean).join(" · "));
  return (
    <button
      type="button"
      className={classes.face}
      data-tone={clash ? "bad" : confirmed ? "good" : client ? "accent" : "neutral"}
      data-hollow={!blocks || undefined}
      aria-label={label}
      title={label}
      onClick={() => onOpen(appointment)}
    >
      <Lines icon={clash ? TriangleAlert : confirmed ? CheckCheck : undefined} title={name} detail={detail} />
    </button>
  );
}

const offerLooks = {
  offering: { tone: "info", icon: PhoneCall },
  paused: { tone: "warn", icon: Pause },
  unfilled: { tone: "warn", icon: CircleSlash },
};

function Offer({ campaign, span }: { campaign: Campaign; span: Span }) {
  const t = useWords();
  const state = isOver(campaign) ? "unfilled" : campaign.status === "paused" ? "paused" : "offering";
  const { tone, icon } = offerLooks[state];
  return (
    <Link to={paths.campaign(campaign.id)} className={classes.face} data-tone={tone}>
      <Lines icon={icon} title={t(`planner.${state}`)} detail={times(span)} />
    </Link>
  );
}

function Gap({ date, span, onBook }: Pick<Handlers, "onBook"> & { date: string; span: Span }) {
  const t = useWords();
  const clock = useClock();
  const usual = usePractice().usual_minutes;
  const start = `${date}T${timeAt(span.from)}`;
  const length = span.until - span.from;
  // Nobody wants a whole free afternoon, so the draft offers its beginning. The wizard can change that.
  const minutes = length > 2 * usual ? usual : length;
  const time = clock.moment(start);
  if (!useMay("operator")) {
    return (
      <div className={classes.face} data-tone="neutral" data-hollow>
        <Lines title={t("planner.free")} detail={times(span)} />
      </div>
    );
  }
  return (
    <>
      <Link
        to={paths.fill({ start, minutes })}
        className={classes.face}
        data-tone="neutral"
        data-hollow
        aria-label={t("planner.fillAt", { time })}
      >
        <Lines icon={PhoneOutgoing} title={t("planner.fill")} detail={times(span)} />
      </Link>
      <BookHere start={start} onBook={onBook} />
    </>
  );
}

function BookHere({ start, onBook }: Pick<Handlers, "onBook"> & { start: string }) {
  const t = useWords();
  const time = useClock().moment(start);
  if (!useMay("operator")) return null;
  return (
    <button
      type="button"
      className={classes.book}
      aria-label={t("planner.bookAt", { time })}
      title={t("booking.submit")}
      onClick={() => onBook(start)}
    >
      <Plus size={15} aria-hidden />
    </button>
  );
}

import { OctagonAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { useStaleSince } from "../api/useStaleSince";
import { useStatus } from "../api/useStatus";
import { useFormat } from "../i18n/format";
import classes from "./shell.module.css";

/** Whatever keeps pages from ringing, or this console from knowing, on every screen. */
export function Trouble() {
  const { t } = useTranslation();
  const format = useFormat();
  const status = useStatus().data;
  const staleSince = useStaleSince();
  const stalled = status?.incidents.stalled ?? 0;
  return (
    <div role="alert">
      {staleSince !== null && <Line>{t("trouble.stale", { time: format.clock(staleSince) })}</Line>}
      {stalled > 0 && (
        <Line>
          <Link to="/incidents?status=stalled">{t("trouble.stalled", { count: stalled })}</Link>
        </Line>
      )}
      {status && status.calls_last_day >= (status.max_calls ?? Infinity) && <Line>{t("trouble.budget")}</Line>}
    </div>
  );
}

function Line({ children }: { children: ReactNode }) {
  return (
    <div className={classes.trouble} data-tone="bad">
      <OctagonAlert size={16} aria-hidden />
      {children}
    </div>
  );
}

import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { codeOf } from "../api/client";
import { Callout } from "./Callout";
import { ServerText } from "./Verbatim";

/** Why a request failed: a translated heading, then the server's own sentence. */
export function Failure({ error, children }: { error: Error | null; children?: ReactNode }) {
  const { t } = useTranslation();
  if (!error) return null;
  return (
    <Callout tone="bad" icon={CircleAlert} role="alert" title={t(`error.${codeOf(error)}`)}>
      <div style={{ whiteSpace: "pre-line" }}>
        <ServerText>{error.message}</ServerText>
      </div>
      {children}
    </Callout>
  );
}

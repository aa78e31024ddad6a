import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "../theme/theme";
import classes from "./ui.module.css";

/** How a state is shown. The icon says what the colour says, for those who cannot see the colour. */
export interface Look {
  tone: Tone;
  icon: LucideIcon;
}

export function Tag({ tone = "neutral", icon: Icon, children }: Partial<Look> & { children: ReactNode }) {
  return (
    <span className={classes.tag} data-tone={tone}>
      {Icon && <Icon size={13} aria-hidden />}
      {children}
    </span>
  );
}

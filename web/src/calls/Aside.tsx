import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import classes from "./calls.module.css";

/** One line about what surrounded a call. */
export function Aside({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) {
  return (
    <div className={classes.aside}>
      <Icon size={15} aria-hidden />
      <div>{children}</div>
    </div>
  );
}

import type { Look } from "./Tag";
import classes from "./ui.module.css";

/** A decorative icon in a tinted circle. */
export function Emblem({ tone, icon: Icon, size = 36 }: Look & { size?: number }) {
  return (
    <span className={classes.emblem} data-tone={tone} style={{ width: size, height: size }} aria-hidden>
      <Icon size={Math.round(size / 2)} />
    </span>
  );
}

export function Initials({ name, size = 36 }: { name: string; size?: number }) {
  const initials = name.match(/(?<!\S)\p{L}/gu)?.slice(0, 2) ?? [];
  const style = { width: size, height: size, fontSize: size * 0.36 };
  return (
    <span className={classes.emblem} data-tone="accent" style={style} aria-hidden>
      {initials.join("").toUpperCase()}
    </span>
  );
}

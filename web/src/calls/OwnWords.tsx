import { Verbatim } from "../ui/Verbatim";
import classes from "./calls.module.css";

/** What somebody said on a call. */
export function OwnWords({ notes }: { notes: string[] }) {
  if (notes.length === 0) return null;
  return (
    <blockquote className={classes.ownWords} lang="" translate="no">
      {notes.map((note, index) => (
        <div key={index}>
          <Verbatim>{note}</Verbatim>
        </div>
      ))}
    </blockquote>
  );
}

import { useNow } from "../api/useStatus";
import { useFormat } from "../i18n/format";

export function Ago({ time }: { time: string }) {
  const format = useFormat();
  return (
    <time dateTime={time} title={format.exact(time)}>
      {format.ago(time, useNow())}
    </time>
  );
}

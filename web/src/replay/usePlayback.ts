import { useReducedMotion } from "@mantine/hooks";
import { useEffect, useState } from "react";

const beatMs = 1300;

/** Counts from 0 to `last`. It starts by itself, unless the reader has asked for less motion. */
export function usePlayback(last: number) {
  const still = useReducedMotion(false, { getInitialValueInEffect: false });
  const [beat, setBeat] = useState(0);
  const [paused, setPaused] = useState(still);
  const ended = beat >= last;

  useEffect(() => {
    if (paused || ended) return undefined;
    const timer = setTimeout(() => setBeat(beat + 1), beatMs);
    return () => clearTimeout(timer);
  }, [beat, paused, ended]);

  return {
    beat,
    paused,
    ended,
    toggle: () => setPaused(!paused),
    step: () => setBeat(beat + 1),
    skip: () => setBeat(last),
    restart: () => setBeat(0),
  };
}

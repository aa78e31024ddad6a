import { useEffect, useRef, useState } from "react";
import { toastFailure } from "../../ui/toast";

/** Plays a file through the `<audio>` that takes `element`, and follows its position in milliseconds. */
export function usePlayer(file: Blob) {
  const audio = useRef<HTMLAudioElement>(null);
  const [playing, setPlaying] = useState(false);
  const [position, setPosition] = useState(0);
  const stopped = () => setPlaying(false);
  const follow = () => setPosition(1000 * (audio.current?.currentTime ?? 0));

  useEffect(() => {
    if (!audio.current) return;
    const url = URL.createObjectURL(file);
    audio.current.src = url;
    return () => URL.revokeObjectURL(url);
  }, [file]);

  // The element's own events come four times a second, and the playhead would stutter.
  useEffect(() => {
    if (!playing) return;
    let frame = requestAnimationFrame(function step() {
      follow();
      frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing]);

  return {
    element: { ref: audio, onPlay: () => setPlaying(true), onPause: stopped, onEmptied: stopped, onTimeUpdate: follow },
    playing,
    position,
    toggle: () => {
      if (playing) return audio.current?.pause();
      audio.current?.play().catch((error: unknown) => {
        // A pause that overtakes the start is no failure.
        if (error instanceof Error && error.name !== "AbortError") toastFailure(error);
      });
    },
    seek: (ms: number) => {
      if (audio.current) audio.current.currentTime = Math.max(0, ms) / 1000;
      follow();
    },
  };
}

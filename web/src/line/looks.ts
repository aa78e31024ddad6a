import { Archive, ArchiveX, AudioLines, Check, Clock, Phone, PhoneOff, X } from "lucide-react";
import type { Look } from "../ui/Tag";
import type { LineRecord, RunSummary } from "./types";

// Amber and without a tick: hearing something must never pass for a full pass.
export const resultLooks: Record<RunSummary["result"], Look> = {
  pass: { tone: "good", icon: Check },
  audio_only: { tone: "warn", icon: AudioLines },
  fail: { tone: "bad", icon: X },
};

export const archiveLooks: Record<LineRecord["archive"], Look> = {
  done: { tone: "neutral", icon: Archive },
  pending: { tone: "info", icon: Clock },
  failed: { tone: "bad", icon: ArchiveX },
};

export const endLook = (reason: LineRecord["end_reason"]): Look =>
  reason === "caller_hung_up" ? { tone: "neutral", icon: Phone } : { tone: "warn", icon: PhoneOff };

export const columns = 900;

const sampleRate = 8000;

export interface Sound {
  file: Blob;
  ms: number;
  /** For each channel, the loudest sample of each column, from 0 to 1. They share a scale, so hiss stays small. */
  peaks: { caller: number[]; service: number[] };
}

function peaksOf(samples: Float32Array) {
  const edge = (column: number) => Math.floor((column * samples.length) / columns);
  return Array.from({ length: columns }, (_, column) =>
    samples.subarray(edge(column), edge(column + 1)).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
  );
}

export async function decode(file: Blob): Promise<Sound> {
  // An offline context needs no gesture and no speaker.
  const audio = await new OfflineAudioContext(2, 1, sampleRate).decodeAudioData(await file.arrayBuffer());
  return {
    file,
    ms: Math.round(audio.duration * 1000),
    peaks: { caller: peaksOf(audio.getChannelData(0)), service: peaksOf(audio.getChannelData(1)) },
  };
}

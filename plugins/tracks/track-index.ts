import { type Content, groupBy, overlayCalendar } from '#server';
import type { Track, tracksContract } from './contract/index.js';

type TrackContent = Content<typeof tracksContract>;

/** Made once for each release. */
export function trackIndex(content: TrackContent) {
  // An event's track would be done at once if it counted the lifetime total, so by default it resets with its overlay.
  const withResets = (track: Track): Track =>
    track.resets || track.givesLevel
      ? track
      : { ...track, resets: overlayCalendar(content.overlays, 'tracks', track.id) };
  const tracks = content.list('tracks').map(withResets);

  return {
    tracks,
    byId: new Map(tracks.map((track) => [track.id, track])),
    byCounter: groupBy(tracks, ({ counterId }) => counterId),
    levels: tracks.find(({ givesLevel }) => givesLevel),
    productIds: new Set(tracks.map(({ paidLane }) => paidLane?.productId)),
  };
}

export const findTrack = (content: TrackContent, id: string): Track | undefined =>
  content.derived(trackIndex).byId.get(id);

/** Refuses with `not_found`. */
export const getTrack = (content: TrackContent, id: string): Track =>
  findTrack(content, id) ?? content.get('tracks', id);

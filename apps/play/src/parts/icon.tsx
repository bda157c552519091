/** Outlines on a grid of 24. */
const PATHS = {
  hall: 'M3 21V8h3v2h2V6l4-3 4 3v4h2V8h3v13zM10 21v-4a2 2 0 0 1 4 0v4M12 9v2',
  helmet: 'M5 20v-9a7 7 0 0 1 14 0v9l-5-2v-4l3-2v-1H7v1l3 2v4zM12 4v4',
  swords: 'M4 4h3l11 11-3 3L4 7zM13 20l7-7M17 17l4 4M20 4h-3l-4 4M20 4v3l-4 4M4 13l7 7M7 17l-4 4M6 15l2-2M9 18l2-2',
  market: 'M3 9l2-5h14l2 5a3 3 0 0 1-6 0 3 3 0 0 1-6 0 3 3 0 0 1-6 0zM5 12v8h14v-8M10 20v-4h4v4',
  flag: 'M4 3h16M6 3v18l6-4 6 4V3M12 7l2 3-2 3-2-3z',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  scroll: 'M7 4h12a2 2 0 0 1 2 2v2h-4M17 6v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-2h10v2M7 16V4M10 8h4M10 12h4',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 6 4 6M17 6h4c0 4-2 6-4 6M12 15v5M8 20h8',
  mail: 'M3 6h18v13H3zM3 7l9 7 9-7',
  chat: 'M4 4h16v12H11l-5 4v-4H4zM8 9h8M8 12h5',
  gift: 'M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8C7 8 6 3 9 3c2 0 3 3 3 5 0-2 1-5 3-5 3 0 2 5-3 5',
  chest: 'M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zM3 12h7M14 12h7M10 10h4v5h-4z',
  star: 'M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z',
  spark: 'M11 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4',
  skull: 'M8 21v-4c-3-1-4-3-4-6a8 8 0 0 1 16 0c0 3-1 5-4 6v4zM12 18v3M8 11h2v2H8zM14 11h2v2h-2z',
  shield: 'M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z',
  grid: 'M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2',
  gear: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  check: 'M5 13l5 5L20 7',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  skip: 'M5 5l10 7-10 7zM19 5v14',
  send: 'M3 11l18-8-7 18-3-8zM11 13L21 3',
  up: 'M6 12l6-6 6 6M6 19l6-6 6 6',
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration only: the words beside it, or its button's label, say what it means. */
export const Icon = ({ name }: { name: IconName }) => (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

import { useEffect, useRef } from 'react';
import { formatAgo, formatSpan, useNow, useSession } from '../game/index.js';
import { Icon } from './icon.js';

/** The time left, by the server's clock. When it runs out, the screen is read again. */
export function Countdown({ to, label }: { to: string | number | null | undefined; label?: string }) {
  const session = useSession();
  const now = useNow();
  const leftMs = to ? new Date(to).getTime() - now : 0;
  const isRunning = leftMs > 0;
  const wasRunning = useRef(isRunning);
  useEffect(() => {
    if (to && wasRunning.current && !isRunning) void session.refresh();
    wasRunning.current = isRunning;
  }, [to, isRunning, session]);
  return (
    isRunning && (
      <span className="countdown">
        <Icon name="clock" />
        {label} {formatSpan(leftMs)}
      </span>
    )
  );
}

export const Ago = ({ at }: { at: string }) => (
  <time className="countdown" dateTime={at}>
    {formatAgo(useNow() - Date.parse(at))}
  </time>
);

import { Alert } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { cache, ME } from '../api.js';
import { time } from '../format.js';

const CHECK_MS = 5000;
const RETRY_MS = 2000;
/** A network that drops everything gives no error until a request times out, a minute later. */
const SILENCE_MS = 8000;

/** Keeps asking who is signed in. So a new role shows within seconds, and so does a server that cannot be reached. */
export function Connection() {
  const { data, dataUpdatedAt, errorUpdatedAt, isFetching, refetch } = useQuery({
    ...ME,
    refetchInterval: ({ state }) => (state.error ? RETRY_MS : CHECK_MS),
    refetchOnWindowFocus: 'always',
  });
  useWindowEvent('offline', () => void refetch());
  useWindowEvent('online', () => void refetch());

  const [silentAt, setSilentAt] = useState(0);
  useEffect(() => {
    if (!isFetching) return undefined;
    const timer = setInterval(() => {
      setSilentAt(Date.now());
      void refetch();
    }, SILENCE_MS);
    return () => clearInterval(timer);
  }, [isFetching, refetch]);
  const isLost = Math.max(errorUpdatedAt, silentAt) > dataUpdatedAt;

  const before = useRef({ isLost, role: data?.role });
  useEffect(() => {
    const { isLost: wasLost, role = data?.role } = before.current;
    if ((wasLost && !isLost) || role !== data?.role) void cache.invalidateQueries();
    before.current = { isLost, role: data?.role };
  }, [isLost, data?.role]);

  return (
    isLost && (
      <Alert
        color="yellow.9"
        variant="filled"
        p="xs"
        mb="md"
        pos="sticky"
        top="calc(var(--app-shell-header-offset, 0px) + 8px)"
        style={{ zIndex: 50 }}
      >
        The server cannot be reached{dataUpdatedAt > 0 && `, and last answered at ${time(dataUpdatedAt)}`}. What you see
        may be out of date. This page keeps trying.
      </Alert>
    )
  );
}

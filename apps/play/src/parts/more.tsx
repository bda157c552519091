import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { Button } from './button.js';

type Pages = Pick<UseInfiniteQueryResult, 'hasNextPage' | 'isFetchingNextPage' | 'fetchNextPage'>;

/** Reads a list's next page, if it has one. */
export const More = ({ pages, label = 'Show more' }: { pages: Pages; label?: string }) =>
  pages.hasNextPage && (
    <Button size="small" isBusy={pages.isFetchingNextPage} onClick={() => void pages.fetchNextPage()}>
      {label}
    </Button>
  );

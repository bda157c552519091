import { Alert, NativeSelect } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import { audiencesContract, mailContract } from '#plugins/contracts';
import { useHasOperation, useRead } from '../api.js';
import { Action } from '../parts/action.js';
import { Loaded } from '../parts/layout.js';
import { letter, letterFields, useMailSent } from './mail.js';
import { howMeasured, Size } from './segment-size.js';

const { mailSegment } = mailContract.operations;
const { sizes } = audiencesContract.operations;

/** The form cannot be sent until it has shown how many would get the mail. */
function Recipients({ initial }: { initial: string }) {
  const query = useRead(sizes, {});
  const [segmentId, setSegmentId] = useState(initial);
  const segments = query.data?.segments ?? [];
  const size = segments.find(({ id }) => id === segmentId);
  const select = useRef<HTMLSelectElement>(null);
  useEffect(() => select.current?.setCustomValidity(size ? '' : 'Choose a segment, and wait for its size.'), [size]);
  // The page behind the form may have measured long ago.
  useEffect(() => void query.refetch({ cancelRefetch: false }), []);
  return (
    <>
      <NativeSelect
        ref={select}
        name="segmentId"
        label="Segment"
        required
        data={[{ value: '', label: 'Choose one' }, ...segments.map(({ id }) => id)]}
        value={segmentId}
        onChange={({ target }) => setSegmentId(target.value)}
      />
      <Loaded query={query}>
        {(measured) =>
          size && (
            <Alert p="xs" role="status" color={size.guilds.value === 0 ? 'yellow' : 'blue'}>
              Guilds in it:{' '}
              <b>
                <Size {...size.guilds} />
              </b>
              . {howMeasured(measured)}
            </Alert>
          )
        }
      </Loaded>
    </>
  );
}

export function MailSegment({ segmentId = '' }: { segmentId?: string }) {
  const describe = useMailSent('the segment');
  const hasOperation = useHasOperation();
  return (
    hasOperation(mailSegment) &&
    hasOperation(sizes) && (
      <Action
        label={segmentId ? 'Mail' : 'Mail a segment'}
        title="Mail a segment"
        operation={mailSegment}
        input={(fields) => ({ segmentId: fields.segmentId ?? '', ...letter(fields) })}
        done={(output, fields) =>
          `${describe(output, fields)} Its delivery to ${fields.segmentId} is shown under Segments.`
        }
        about="Delivery begins within seconds, and looks at each existing guild once. Those in the segment at that moment get the mail and keep it. Those that enter it later do not. It cannot be taken back."
      >
        <Recipients initial={segmentId} />
        {letterFields}
      </Action>
    )
  );
}

import { z } from 'zod';
import { TRIGGERS, type Trigger } from '#mechanics';

export { TRIGGERS, type Trigger };
export const trigger = z.enum(Object.keys(TRIGGERS) as [Trigger, ...Trigger[]]);

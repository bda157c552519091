import { short } from '../format.js';
import { Named } from './names.js';

/** An actor of any kind: by its name if it has one, and else by its kind and id. */
export const ToActor = ({ kind, id }: { kind: string; id: string }) => <Named id={id}>{`${kind} ${short(id)}`}</Named>;

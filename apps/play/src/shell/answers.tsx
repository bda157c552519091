import { useEffect } from 'react';
import { explain, isBattle, toast, useOpenBattle, useSession, useStore } from '../game/index.js';

/** Shows what came of each change, whichever screen or earlier page made it. */
export function Answers() {
  const { answers } = useSession();
  const [answer] = useStore(answers);
  const openBattle = useOpenBattle();
  useEffect(() => {
    if (!answer) return;
    answers.set(answers.value.slice(1));
    if ('error' in answer) toast(explain(answer.error), 'bad');
    else if (isBattle(answer.output)) openBattle(answer.output.id, answer.output.status === 'live');
  });
  return null;
}

import { useEffect } from 'react';
import type { Output } from '#client';
import {
  type Amounts,
  type Answer,
  entriesOf,
  explain,
  isBattle,
  toast,
  useOpenBattle,
  useSession,
  useStore,
} from '../game/index.js';
import { Button, Goods, Sheet } from '../parts/index.js';
import { Draws } from '../screens/market/draws.js';

type Won = { rewards: Amounts; draws?: Output<'gacha.draw'>['draws'] };

/** A battle's rewards are for its own screen to show, once it has been watched. */
function wonBy(answer: Answer | undefined): Won | undefined {
  if (!answer || 'error' in answer || isBattle(answer.output)) return undefined;
  const won = answer.output as Won;
  return entriesOf(won.rewards).length > 0 ? won : undefined;
}

/** Shows what came of each change, whichever screen or earlier page made it. */
export function Answers() {
  const { answers } = useSession();
  const [answer] = useStore(answers);
  const openBattle = useOpenBattle();
  const won = wonBy(answer);
  const dismiss = () => answers.set(answers.value.filter((other) => other !== answer));
  useEffect(() => {
    if (!answer || won || !answers.value.includes(answer)) return;
    dismiss();
    if ('error' in answer) toast(explain(answer.error), 'bad');
    else if (isBattle(answer.output)) openBattle(answer.output.id, answer.output.status === 'live');
  });
  if (!won) return null;
  const footer = (
    <Button tone="gold" onClick={dismiss}>
      Continue
    </Button>
  );
  return (
    <Sheet key={answer?.change.key} title="You received" className="received" onClose={dismiss} footer={footer}>
      {won.draws ? <Draws draws={won.draws} /> : <Goods goods={won.rewards} large />}
    </Sheet>
  );
}

import { type Amounts, formatNumber, shortfall, toast, useCatalogue, useChange, useGuild } from '../game/index.js';
import type { Input, OperationName, Output } from '../game/index.js';
import { Button, type ButtonProps, isFirstClick } from './button.js';
import { Price } from './goods.js';

interface ActionProps<Name extends OperationName> extends Omit<ButtonProps, 'onClick'> {
  op: Name;
  input: Input<Name>;
  price?: Amounts | null;
  onDone?: (output: Output<Name>) => void;
}

/** A button that makes one change. It shows the price, and says what is lacking of it. */
export function Action<Name extends OperationName>({ op, input, price, onDone, children, ...rest }: ActionProps<Name>) {
  const { change, isBusy } = useChange();
  const guild = useGuild();
  const catalogue = useCatalogue();
  async function act() {
    const lacking = shortfall(guild, price).map(
      ([asset, amount]) => `${formatNumber(amount)} more ${catalogue.assetName(asset)}`,
    );
    if (lacking.length > 0) return toast(`You need ${lacking.join(' and ')}.`, 'bad');
    const output = await change(op, input);
    if (output !== undefined) onDone?.(output);
  }
  return (
    <Button isBusy={isBusy} onClick={(event) => isFirstClick(event) && void act()} {...rest}>
      {children}
      <Price price={price} />
    </Button>
  );
}

import { useState } from 'react';
import { type Amounts, entriesOf, toast, useCatalogue } from '../../game/index.js';
import { Action, Button, Goods, Sheet } from '../../parts/index.js';

/** Gives to the treasury or, with a `guildId`, pays that member from it. */
export function Transfer({ allianceId, guildId }: { allianceId: string; guildId?: string }) {
  const catalogue = useCatalogue();
  const currencies = catalogue.all('currencies').filter(({ donatable }) => donatable);
  const [isOpen, setOpen] = useState(false);
  const [currencyId = currencies[0]?.id, setCurrencyId] = useState<string>();
  const [typed, setTyped] = useState('');
  if (!currencyId) return null;
  const label = guildId ? 'Pay' : 'Donate';
  const amounts = { [currencyId]: Number(typed) };
  function onDone() {
    setOpen(false);
    toast('It is on its way.');
  }
  const shared = { tone: 'gold', disabled: !/^[1-9]\d*$/.test(typed), onDone, children: label } as const;
  const footer = guildId ? (
    <Action {...shared} op="alliances.grant" input={{ allianceId, guildId, amounts }} />
  ) : (
    <Action
      {...shared}
      op="alliances.donate"
      input={{ allianceId, amounts }}
      price={shared.disabled ? null : amounts}
    />
  );
  return (
    <>
      <Button size="small" icon="gift" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Sheet
          title={guildId ? 'Pay from the treasury' : 'Give to the treasury'}
          onClose={() => setOpen(false)}
          footer={footer}
        >
          <div className="row">
            <input
              className="grow"
              aria-label="Amount"
              placeholder="A whole number"
              inputMode="numeric"
              maxLength={12}
              value={typed}
              onChange={(event) => setTyped(event.target.value.trim())}
            />
            <select aria-label="Currency" value={currencyId} onChange={(event) => setCurrencyId(event.target.value)}>
              {currencies.map(({ id }) => (
                <option key={id} value={id}>
                  {catalogue.assetName(id)}
                </option>
              ))}
            </select>
          </div>
        </Sheet>
      )}
    </>
  );
}

export const Treasury = ({ allianceId, holdings }: { allianceId: string; holdings: Amounts | null }) => (
  <div className="card row spread">
    {entriesOf(holdings).length > 0 ? <Goods goods={holdings} /> : <span className="muted">It is empty.</span>}
    <Transfer allianceId={allianceId} />
  </div>
);

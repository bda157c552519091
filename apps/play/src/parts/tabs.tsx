interface TabsProps<Id extends string> {
  tabs: readonly { id: Id; label: string; count?: number }[];
  current: Id;
  onChange: (id: Id) => void;
}

/** How many things wait behind a link or a tab. */
export const Badge = ({ count }: { count?: number }) =>
  !!count && (
    <span className="badge" aria-hidden="true">
      {count > 9 ? '9+' : count}
    </span>
  );

export const Tabs = <Id extends string>({ tabs, current, onChange }: TabsProps<Id>) =>
  tabs.length > 1 && (
    <div className="tabs" role="tablist">
      {tabs.map(({ id, label, count }) => (
        <button key={id} type="button" role="tab" aria-selected={id === current} onClick={() => onChange(id)}>
          {label}
          <Badge count={count} />
        </button>
      ))}
    </div>
  );

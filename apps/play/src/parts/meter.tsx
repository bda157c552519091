interface MeterProps {
  value: number;
  max: number;
  label: string;
  tone?: 'gold' | 'green' | 'red' | 'violet';
}

export const Meter = ({ value, max, label, tone = 'gold' }: MeterProps) => (
  <span className={`meter ${tone}`} role="progressbar" aria-label={label} aria-valuenow={value} aria-valuemax={max}>
    <span style={{ width: `${max > 0 ? Math.min(100, (100 * value) / max) : 100}%` }} />
  </span>
);

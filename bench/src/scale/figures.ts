// The tour's figures, against the floor's write in the same run.
import { median } from '../percentile.js';
import { quick } from '../quick.js';
import { report, round, type Workload } from '../servers/compare.js';
import type { Deployment } from '../servers/deployments.js';
import { floorWorkloads } from '../servers/save-files.js';
import type { Figure } from './tour/party.js';

const FLOOR_WRITES = 2500;
/** An ordinary call should cost no more than this many of the floor's writes. */
const MOST_WRITES = 3;

export class Figures {
  private readonly rows = new Map<string, Map<string, Figure>>();
  private readonly floors: number[] = [];
  private write: Workload | undefined;

  async useFloor(floor: Deployment): Promise<void> {
    this.write = { ...floorWorkloads(floor).write, count: FLOOR_WRITES };
    await round({ ...this.write, count: 2 * FLOOR_WRITES });
  }

  async timeFloor(): Promise<void> {
    if (this.write) this.floors.push((await round(this.write)).micros);
  }

  /** Keeps a step's cheapest round, since the work of the server's timers can only add to one. */
  add(column: string, figure: Figure): void {
    const row = this.rows.get(figure.row) ?? new Map<string, Figure>();
    if (figure.micros < (row.get(column)?.micros ?? Infinity)) this.rows.set(figure.row, row.set(column, figure));
  }

  print(): void {
    if (quick) return report(`${this.rows.size} steps`, {});
    const floor = median(this.floors, (micros) => micros);
    const cell = ({ micros, inPostgres }: Figure) =>
      `${(micros / floor).toFixed(1)}× ${Math.round(micros)} (${Math.round(inPostgres)})`;
    const rows = Array.from(this.rows, ([name, columns]) => {
      const figures = [...columns.values()];
      const { heavy } = figures[0]!;
      const cells = Object.fromEntries(Array.from(columns, ([column, figure]) => [column, cell(figure)]));
      const isCostly = (columns.get('REST')?.micros ?? 0) > MOST_WRITES * floor;
      return { name, heavy, isCostly, cells: { ...cells, ...(heavy && { why: heavy }) } };
    });
    const table = (title: string, shown: typeof rows) =>
      report(`${title}: ${shown.length}`, Object.fromEntries(shown.map(({ name, cells }) => [name, cells])));
    console.log(
      `\nThe floor's write costs ${Math.round(floor)} µs. Each cell: × that, CPU µs (of them in PostgreSQL).`,
    );
    table(
      `Ordinary calls within ${MOST_WRITES} × over REST`,
      rows.filter(({ heavy, isCostly }) => !heavy && !isCostly),
    );
    table(
      'Calls that do more',
      rows.filter(({ heavy }) => heavy),
    );
    table(
      `Ordinary calls above ${MOST_WRITES} × over REST`,
      rows.filter(({ heavy, isCostly }) => !heavy && isCostly),
    );
  }
}

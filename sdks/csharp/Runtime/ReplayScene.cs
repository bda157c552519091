using System.Collections.Generic;
using System.Linq;

namespace Guildhall
{
    /// <summary>A battle's state after some of its events.</summary>
    internal sealed class ReplayScene
    {
        public readonly int TicksPerSecond;
        public bool Overtime;
        List<UnitState> units = new List<UnitState>();
        List<CellState> cells = new List<CellState>();

        /// <summary>A null among the units is one of which a live battle's side has not been told.</summary>
        public ReplayScene(IReadOnlyList<LoggedUnit> logged, int ticksPerSecond)
        {
            TicksPerSecond = ticksPerSecond;
            for (var index = 0; index < logged.Count; index++)
            {
                var unit = Unit(index);
                if (logged[index] != null) unit.Identify(logged[index]);
            }
        }

        public UnitState Unit(int index)
        {
            while (units.Count <= index) units.Add(new UnitState { Index = units.Count, Concealed = true });
            return units[index];
        }

        /// <summary>An empty id clears the cell.</summary>
        public void SetCell(string layer, int x, int y, string id, string magic)
        {
            var place = cells.FindIndex(other => other.X == x && other.Y == y && other.Layer == layer);
            var cell = new CellState { Layer = layer, X = x, Y = y, Id = id, Magic = magic };
            if (string.IsNullOrEmpty(id))
            {
                if (place >= 0) cells.RemoveAt(place);
            }
            else if (place >= 0) cells[place] = cell;
            else cells.Add(cell);
        }

        public ReplayScene Copy()
        {
            var copy = (ReplayScene)MemberwiseClone();
            copy.units = units.ConvertAll(unit => unit.Copy());
            copy.cells = cells.ToList();
            return copy;
        }

        /// <summary>The frame takes over this scene's objects.</summary>
        public ReplayFrame IntoFrame(double tick)
        {
            foreach (var unit in units) unit.MoveOn(tick, TicksPerSecond);
            return new ReplayFrame { Tick = tick, Units = units, Cells = cells, Overtime = Overtime };
        }
    }
}

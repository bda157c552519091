using System;
using System.Collections.Generic;

namespace Guildhall
{
    /// <summary>
    /// A thing on the map, as binary frames describe it. It never changes: an update gives a new one. Times are the
    /// world's, in milliseconds since 1970, and a field that does not apply is null.
    /// </summary>
    public sealed class MapEntity
    {
        public long Id { get; internal set; }

        /// <summary>Such as "city", "home", "node", "monster" or "march".</summary>
        public string Kind { get; internal set; }

        /// <summary>For a march, where its path begins.</summary>
        public int X { get; internal set; }

        public int Y { get; internal set; }

        /// <summary>The state of a march. A newer server may send a code that has no name here.</summary>
        public MarchState? State { get; internal set; }

        public long? Garrison { get; internal set; }
        public long? Durability { get; internal set; }

        /// <summary>What a node still holds.</summary>
        public long? Amount { get; internal set; }

        public long? DepartAt { get; internal set; }

        /// <summary>The turning points of a march under way.</summary>
        public IReadOnlyList<MapTile> Path { get; internal set; }

        public string GuildId { get; internal set; }
        public string AllianceId { get; internal set; }
        public string Name { get; internal set; }

        /// <summary>How long a march takes for one straight step.</summary>
        public long? TileMs { get; internal set; }

        /// <summary>How many vessels of a march are still standing.</summary>
        public long? Vessels { get; internal set; }

        public long? ShieldUntil { get; internal set; }
        public bool? Built { get; internal set; }
        public long? CityId { get; internal set; }
        public string Phase { get; internal set; }
        public long? StartAt { get; internal set; }
        public long? EndAt { get; internal set; }

        /// <summary>The tile on which it is at that time. A march is on a tile until it reaches the next.</summary>
        public MapTile PlaceAt(double now)
        {
            if (Path == null) return new MapTile(X, Y);
            var tile = Path[0];
            if (DepartAt == null) return tile;
            double length = 0;
            foreach (var turn in Path)
            {
                while (tile.X != turn.X || tile.Y != turn.Y)
                {
                    int dx = Math.Sign(turn.X - tile.X), dy = Math.Sign(turn.Y - tile.Y);
                    length += dx != 0 && dy != 0 ? Math.Sqrt(2) : 1;
                    // The server rounds halves up, which Math.Round does not.
                    if (DepartAt + Math.Floor(length * (TileMs ?? 0) + 0.5) > now) return tile;
                    tile = new MapTile(tile.X + dx, tile.Y + dy);
                }
            }
            return tile;
        }

        /// <summary>Its position at that time in fractions of tiles, for drawing a march between two tiles.</summary>
        public MapPlace ExactPlaceAt(double now)
        {
            if (Path == null) return new MapPlace(X, Y);
            var left = Math.Max(0, (now - (DepartAt ?? now)) / (TileMs ?? 0));
            for (var turn = 1; turn < Path.Count; turn++)
            {
                var from = Path[turn - 1];
                int dx = Path[turn].X - from.X, dy = Path[turn].Y - from.Y;
                var length =
                    Math.Max(Math.Abs(dx), Math.Abs(dy)) + (Math.Sqrt(2) - 1) * Math.Min(Math.Abs(dx), Math.Abs(dy));
                if (left < length) return new MapPlace(from.X + dx * (left / length), from.Y + dy * (left / length));
                left -= length;
            }
            return new MapPlace(Path[Path.Count - 1].X, Path[Path.Count - 1].Y);
        }

        internal MapEntity Copy() => (MapEntity)MemberwiseClone();
    }

    public struct MapTile
    {
        public MapTile(int x, int y)
        {
            X = x;
            Y = y;
        }

        public int X { get; }
        public int Y { get; }
    }

    /// <summary>A place in tiles, which may lie between two.</summary>
    public struct MapPlace
    {
        public MapPlace(double x, double y)
        {
            X = x;
            Y = y;
        }

        public double X { get; }
        public double Y { get; }
    }

    public enum MarchState
    {
        Idle = 0,
        Staying = 1,
        Retreating = 2,
        Occupying = 3,
        Gathering = 4,
        Garrisoning = 5,
        Besieging = 6,
        Transferred = 7,
        Rallied = 8,
        Recruiting = 9,
        Arrived = 10,
        Marching = 100,
        Transferring = 101,
        Rallying = 102,
        Transporting = 103,
        Fighting = 200,
        Waiting = 201,
    }
}

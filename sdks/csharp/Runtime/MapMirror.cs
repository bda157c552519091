using System;
using System.Collections.Generic;
using System.Linq;

namespace Guildhall
{
    /// <summary>
    /// A copy of what lies in a viewport, made from binary frames. <see cref="MapView"/> feeds one for you.
    /// </summary>
    public sealed class MapMirror
    {
        const byte Snapshot = 0x57;
        const byte Changes = 0x58;

        readonly Dictionary<long, MapEntity> entities = new Dictionary<long, MapEntity>();

        public IReadOnlyDictionary<long, MapEntity> Entities => entities;

        /// <summary>The world's clock at the last frame.</summary>
        public long Now { get; private set; }

        public static bool IsSnapshot(byte[] frame) => frame.Length > 0 && frame[0] == Snapshot;

        public static bool IsMapFrame(byte[] frame) =>
            frame.Length > 0 && (frame[0] == Snapshot || frame[0] == Changes);

        /// <summary>
        /// Applies a frame, and returns what changed. At a snapshot all old entities leave, and its own enter.
        /// </summary>
        /// <exception cref="FormatException">The frame cannot be read, or does not follow the last one.</exception>
        public IReadOnlyList<MapChange> Apply(byte[] frame)
        {
            if (!IsMapFrame(frame)) throw new FormatException("This is not a map frame.");
            var input = new MapFrameReader(frame);
            var changes = new List<MapChange>();
            if (input.Number() == Snapshot)
            {
                changes.AddRange(entities.Values.Select(entity => new MapChange(MapChangeType.Leave, entity)));
                entities.Clear();
            }
            Now = input.Number();
            while (!input.IsDone) changes.Add(ApplyRecord(input));
            return changes;
        }

        MapChange ApplyRecord(MapFrameReader input)
        {
            var head = input.Number();
            var id = head / 4;
            var type = (MapChangeType)(head % 4);
            MapEntity before;
            if (entities.TryGetValue(id, out before) == (type == MapChangeType.Enter) || type > MapChangeType.Leave)
                throw new FormatException(
                    FormattableString.Invariant($"The map frame does not fit the view, at entity {id}."));
            if (type == MapChangeType.Leave)
            {
                entities.Remove(id);
                return new MapChange(type, before);
            }
            var entity = before?.Copy() ?? new MapEntity { Id = id };
            input.ReadFields(entity, type == MapChangeType.Update);
            entities[id] = entity;
            return new MapChange(type, entity);
        }
    }

    public enum MapChangeType
    {
        Enter = 0,
        Update = 1,
        Leave = 2,
    }

    public sealed class MapChange
    {
        internal MapChange(MapChangeType type, MapEntity entity)
        {
            Type = type;
            Entity = entity;
        }

        public MapChangeType Type { get; }

        /// <summary>As it is now or, if it has left, as it was.</summary>
        public MapEntity Entity { get; }
    }
}

using System;
using System.Text;

namespace Guildhall
{
    /// <summary>Reads the parts of a binary map frame: unsigned LEB128 numbers, UTF-8 text and paths.</summary>
    internal sealed class MapFrameReader
    {
        /// <summary>A field's place here is its bit in a record's masks. A null reader clears the field.</summary>
        static readonly Action<MapEntity, MapFrameReader>[] Fields =
        {
            (entity, input) => entity.State = (MarchState?)input?.Number(),
            (entity, input) => entity.X = (int)(input?.Number() ?? 0),
            (entity, input) => entity.Y = (int)(input?.Number() ?? 0),
            (entity, input) => entity.Garrison = input?.Number(),
            (entity, input) => entity.Durability = input?.Number(),
            (entity, input) => entity.Amount = input?.Number(),
            (entity, input) => entity.DepartAt = input?.Number(),
            (entity, input) => entity.Path = input?.Path(),
            (entity, input) => entity.Kind = input?.Text(),
            (entity, input) => entity.GuildId = input?.Text(),
            (entity, input) => entity.AllianceId = input?.Text(),
            (entity, input) => entity.Name = input?.Text(),
            (entity, input) => entity.TileMs = input?.Number(),
            (entity, input) => entity.Vessels = input?.Number(),
            (entity, input) => entity.ShieldUntil = input?.Number(),
            (entity, input) => entity.Built = input == null ? (bool?)null : input.Number() == 1,
            (entity, input) => entity.CityId = input?.Number(),
            (entity, input) => entity.Phase = input?.Text(),
            (entity, input) => entity.StartAt = input?.Number(),
            (entity, input) => entity.EndAt = input?.Number(),
        };

        readonly byte[] bytes;
        int position;

        public MapFrameReader(byte[] bytes)
        {
            this.bytes = bytes;
        }

        public bool IsDone => position >= bytes.Length;

        public long Number()
        {
            long value = 0;
            for (var shift = 0; !IsDone && shift < 63; shift += 7)
            {
                var part = bytes[position++];
                value |= (long)(part & 127) << shift;
                if (part < 128) return value;
            }
            throw new FormatException("The map frame holds a number that does not end.");
        }

        public void ReadFields(MapEntity entity, bool isUpdate)
        {
            var set = Number();
            var cleared = isUpdate ? Number() : 0;
            // A frame does not say how long a field is, so an unknown one cannot be skipped.
            if (set >> Fields.Length != 0)
                throw new FormatException("The map frame has a field that needs a newer client.");
            for (var field = 0; field < Fields.Length; field++)
            {
                if ((set >> field & 1) == 1) Fields[field](entity, this);
                else if ((cleared >> field & 1) == 1) Fields[field](entity, null);
            }
        }

        /// <summary>Each thing that is counted takes a byte or more.</summary>
        int Count()
        {
            var count = Number();
            if (count > bytes.Length - position)
                throw new FormatException("The map frame ends in the middle of a field.");
            return (int)count;
        }

        string Text()
        {
            var length = Count();
            position += length;
            return Encoding.UTF8.GetString(bytes, position - length, length);
        }

        MapTile[] Path()
        {
            var path = new MapTile[Count()];
            for (var turn = 0; turn < path.Length; turn++)
            {
                var tile = (int)Number();
                path[turn] = new MapTile(tile & 4095, tile >> 12);
            }
            return path;
        }
    }
}

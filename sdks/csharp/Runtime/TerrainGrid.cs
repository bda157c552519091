using System;
using System.Collections.Generic;

namespace Guildhall
{
    /// <summary>The kind of each of a world's tiles, unpacked from the fields that WorldsTerrainAsync gives.</summary>
    public sealed class TerrainGrid
    {
        readonly IReadOnlyList<string> kinds;
        readonly byte[] codes;

        public TerrainGrid(long width, long height, IReadOnlyList<string> kinds, IReadOnlyList<long> runs)
        {
            Width = (int)width;
            Height = (int)height;
            this.kinds = kinds;
            codes = new byte[width * height];
            long filled = 0;
            for (var run = 0; run + 1 < runs.Count; run += 2)
            {
                var end = filled + runs[run + 1];
                if (end > codes.Length) throw new ArgumentException("The runs cover more than the map.", nameof(runs));
                for (var code = (byte)runs[run]; filled < end; filled++) codes[filled] = code;
            }
        }

        public int Width { get; }
        public int Height { get; }

        /// <summary>Null outside the map.</summary>
        public string KindAt(int x, int y) =>
            x >= 0 && y >= 0 && x < Width && y < Height ? kinds[codes[y * Width + x]] : null;
    }
}

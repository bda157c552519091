using System;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>Reads a list a page at a time. Await each page before asking for the next.</summary>
    public sealed class Pages<T>
    {
        readonly JObject input;
        readonly string cursorField;
        readonly Func<JObject, CancellationToken, Task<JObject>> read;

        internal Pages(JObject input, string cursorField, Func<JObject, CancellationToken, Task<JObject>> read)
        {
            this.input = input;
            this.cursorField = cursorField;
            this.read = read;
        }

        /// <summary>True until the last page has been read. An empty list has one empty page.</summary>
        public bool HasMore { get; private set; } = true;

        /// <summary>After a failure, the next call asks for the same page again.</summary>
        public async Task<T> NextAsync(CancellationToken cancellationToken = default(CancellationToken))
        {
            if (!HasMore) throw new InvalidOperationException("The last page has been read. Check HasMore first.");
            var page = await read(input, cancellationToken);
            HasMore = !ApiJson.IsNull(page["next"]);
            input[cursorField] = page["next"];
            return ApiJson.Read<T>(page);
        }
    }
}

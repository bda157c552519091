using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>A session's tokens, as they are held and stored.</summary>
    internal sealed class StoredSession
    {
        static readonly string[] TokenFields = { "accessToken", "refreshToken", "guildId" };

        readonly JObject fields;

        StoredSession(JObject fields)
        {
            this.fields = fields;
        }

        public string AccessToken => (string)fields["accessToken"];

        public string RefreshToken => (string)fields["refreshToken"];

        public string GuildId => (string)fields["guildId"];

        /// <summary>
        /// The idempotency key of the next refresh. It is stored, so a start after a crash repeats that refresh, where
        /// spending the token again would end the session.
        /// </summary>
        public string RefreshKey => (string)fields["refreshKey"];

        /// <summary>The storage has not taken these tokens, so what it holds is older.</summary>
        public bool IsUnsaved { get; set; }

        /// <summary>Null unless the output gives tokens.</summary>
        public static StoredSession FromOutput(JToken output)
        {
            if (!HasText(output as JObject, TokenFields)) return null;
            var fields = new JObject { { "refreshKey", Guid.NewGuid().ToString() } };
            foreach (var name in TokenFields) fields[name] = output[name];
            return new StoredSession(fields);
        }

        /// <summary>Null for anything that <see cref="ToString"/> did not write.</summary>
        public static StoredSession Parse(string text)
        {
            var fields = ApiJson.TryParseObject(text);
            return HasText(fields, TokenFields) && HasText(fields, "refreshKey") ? new StoredSession(fields) : null;
        }

        public override string ToString() => ApiJson.Stringify(fields);

        static bool HasText(JObject fields, params string[] names) =>
            names.All(name => fields?[name]?.Type == JTokenType.String);
    }
}

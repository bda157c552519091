using System;
using System.Globalization;
using System.IO;
using System.Text;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>
    /// Reads and writes the API's types as the client does, such as a replay that the game keeps in a file. It ignores
    /// the game's JsonConvert.DefaultSettings and culture, and text that looks like a date stays text.
    /// </summary>
    public static class ApiJson
    {
        /// <summary>
        /// A save may be nested 64 deep, which is all that newer Json.NET allows, and lies inside a frame.
        /// </summary>
        const int MaxDepth = 128;

        static readonly Encoding StrictUtf8 = new UTF8Encoding(false, throwOnInvalidBytes: true);

        static readonly JsonSerializerSettings Settings = new JsonSerializerSettings
        {
            NullValueHandling = NullValueHandling.Ignore,
            DateParseHandling = DateParseHandling.None,
            // Otherwise a key such as "$id" or "$type" would be taken as an instruction.
            MetadataPropertyHandling = MetadataPropertyHandling.Ignore,
            MaxDepth = MaxDepth,
            Converters = { new TimestampConverter() },
        };

        public static T Parse<T>(string text) => Read<T>(ParseToken(text));

        public static string Stringify(object value) => (value as JToken ?? Write(value)).ToString(Formatting.None);

        internal static JToken ParseToken(string text)
        {
            var source = new StringReader(text.TrimStart('\uFEFF'));
            using (var reader = new JsonTextReader(source))
            {
                reader.DateParseHandling = DateParseHandling.None;
                reader.MaxDepth = MaxDepth;
                var token = JToken.ReadFrom(reader);
                if (reader.Read()) throw new JsonReaderException("More text follows the JSON value.");
                return token;
            }
        }

        /// <summary>Null if the text is not a whole JSON object.</summary>
        internal static JObject TryParseObject(string text)
        {
            try
            {
                return ParseToken(text ?? "") as JObject;
            }
            catch (JsonException)
            {
                return null;
            }
        }

        internal static T Read<T>(JToken token) => token.ToObject<T>(JsonSerializer.Create(Settings));

        internal static JToken Write(object value) =>
            value == null ? JValue.CreateNull() : JToken.FromObject(value, JsonSerializer.Create(Settings));

        internal static bool IsNull(JToken token) => token == null || token.Type == JTokenType.Null;

        /// <summary>
        /// The usual encoder would silently change half of a surrogate pair, which the server refuses.
        /// </summary>
        internal static byte[] Encode(string text)
        {
            try
            {
                return StrictUtf8.GetBytes(text);
            }
            catch (EncoderFallbackException)
            {
                throw ProblemException.InvalidInput("Text must not hold half of a surrogate pair.");
            }
        }

        sealed class TimestampConverter : JsonConverter
        {
            public override bool CanConvert(Type type) =>
                type == typeof(DateTimeOffset) || type == typeof(DateTimeOffset?);

            public override object ReadJson(JsonReader reader, Type type, object existing, JsonSerializer serializer)
            {
                if (reader.TokenType == JsonToken.Null) return null;
                return DateTimeOffset.Parse(
                    (string)reader.Value, CultureInfo.InvariantCulture, DateTimeStyles.AssumeUniversal);
            }

            public override void WriteJson(JsonWriter writer, object value, JsonSerializer serializer)
            {
                var time = ((DateTimeOffset)value).UtcDateTime;
                writer.WriteValue(time.ToString("yyyy-MM-dd'T'HH:mm:ss.fff'Z'", CultureInfo.InvariantCulture));
            }
        }
    }
}

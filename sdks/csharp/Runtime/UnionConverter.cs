using System;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>Reads a tagged union as the class that its tag names, or as the base class if the tag is new.</summary>
    internal abstract class UnionConverter : JsonConverter
    {
        public override bool CanWrite => false;

        protected abstract string TagField { get; }

        protected abstract object Create(string tag);

        public override bool CanConvert(Type type) => true;

        public override object ReadJson(JsonReader reader, Type type, object existing, JsonSerializer serializer)
        {
            if (reader.TokenType == JsonToken.Null) return null;
            var fields = JObject.Load(reader);
            var value = Create((string)fields[TagField]);
            serializer.Populate(fields.CreateReader(), value);
            return value;
        }

        public override void WriteJson(JsonWriter writer, object value, JsonSerializer serializer)
        {
            throw new NotSupportedException();
        }
    }
}

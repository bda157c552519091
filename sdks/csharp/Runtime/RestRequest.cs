using System.Globalization;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>Puts each field of an operation's input where REST carries it.</summary>
    internal static class RestRequest
    {
        static readonly Regex Placeholder = new Regex(@"\{(\w+)\}");

        public static HttpCall Build(string url, Operation operation, JObject input)
        {
            var rest = (JObject)input.DeepClone();
            var path = Placeholder.Replace(operation.Path, match => Segment(match.Groups[1].Value, rest));
            var call = new HttpCall { Method = operation.Method, Url = url + path };
            foreach (var header in operation.Headers) AddHeader(call, header.Value, Take(rest, header.Key));
            if (operation.IsRead || operation.Method == "DELETE")
            {
                var given = rest.Properties().Where(field => !ApiJson.IsNull(field.Value));
                var query =
                    string.Join("&", given.Select(field => Escape(field.Name) + "=" + Escape(TextOf(field.Value))));
                if (query != "") call.Url += "?" + query;
                return call;
            }
            call.Headers["Content-Type"] = "application/json";
            var body = operation.BodyField == null ? rest : rest[operation.BodyField];
            call.Body = ApiJson.Encode(ApiJson.Stringify(body));
            // The server would hang up in the middle of the upload, which looks like a fault worth retrying.
            if (call.Body.Length > operation.LargestBodyBytes)
                throw ProblemException.TooLarge(operation.LargestBodyBytes);
            return call;
        }

        public static void AddHeader(HttpCall call, string name, string value)
        {
            if (value != null) call.Headers[name] = RequireHeaderText(name, value);
        }

        /// <summary>HTTP stacks disagree on anything else, and a key must mean the same on every attempt.</summary>
        public static string RequireHeaderText(string name, string value)
        {
            if (value.All(letter => letter >= ' ' && letter <= '~') && value == value.Trim()) return value;
            throw ProblemException.InvalidInput(name + ": must be printable ASCII, with no space at either end");
        }

        static string Segment(string name, JObject fields)
        {
            var text = Take(fields, name);
            if (text == null) throw ProblemException.InvalidInput(name + ": is required");
            // A URL drops these segments, so the request would reach another route.
            if (text == "" || text == "." || text == "..")
                throw ProblemException.InvalidInput(name + ": \"" + text + "\" cannot be part of a URL");
            return Escape(text);
        }

        static string Take(JObject fields, string name)
        {
            var value = fields[name];
            fields.Remove(name);
            return ApiJson.IsNull(value) ? null : TextOf(value);
        }

        static string TextOf(JToken value) =>
            value.Type == JTokenType.String ? (string)value : ApiJson.Stringify(value);

        /// <summary>Uri.EscapeDataString differs between runtimes, and throws on long text.</summary>
        static string Escape(string text)
        {
            var escaped = new StringBuilder();
            foreach (var code in ApiJson.Encode(text))
            {
                var letter = (char)code;
                if (code < 128 && (char.IsLetterOrDigit(letter) || "-._~".IndexOf(letter) >= 0)) escaped.Append(letter);
                else escaped.Append('%').Append(code.ToString("X2", CultureInfo.InvariantCulture));
            }
            return escaped.ToString();
        }
    }
}

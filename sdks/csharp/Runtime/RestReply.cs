using System;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>Turns an HTTP reply into the output that the socket would give, or throws its problem.</summary>
    internal static class RestReply
    {
        const StringComparison AnyCase = StringComparison.OrdinalIgnoreCase;

        public static JToken Read(string url, Operation operation, JObject input, HttpReply reply)
        {
            var type = Header(reply, "Content-Type");
            var isProblem = type.StartsWith("application/problem+json", AnyCase);
            var isOutput = reply.Status / 100 == 2 && type.StartsWith("application/json", AnyCase);
            if (!isProblem && !isOutput) throw FromProxy(url, reply);
            JToken body;
            try
            {
                body = ApiJson.ParseToken(reply.Body ?? "");
            }
            catch (JsonException error)
            {
                throw ProblemException.NoAnswer("the reply of " + url + " was cut short", error);
            }
            if (isProblem)
                throw (body as JObject)?["code"] == null ? FromProxy(url, reply) : ProblemException.From(body);
            if (operation.ReplyField == null) return body;

            // Where the body is one field of the output, the others are the ETag and what was asked.
            var output = (JObject)input.DeepClone();
            output[operation.ReplyField] = body;
            if (operation.ETagField == null) return output;
            var version = Regex.Match(Header(reply, "ETag"), "[0-9]+");
            if (!version.Success) throw Malformed(url + " answered without an ETag. The transport must pass it on.");
            output[operation.ETagField] = long.Parse(version.Value, CultureInfo.InvariantCulture);
            return output;
        }

        static ProblemException FromProxy(string url, HttpReply reply)
        {
            int seconds;
            int.TryParse(Header(reply, "Retry-After"), NumberStyles.None, CultureInfo.InvariantCulture, out seconds);
            var status = reply.Status.ToString(CultureInfo.InvariantCulture);
            var detail = url + " answered " + status + ", and not as a Guildhall server does.";
            if (reply.Status == 408) return ProblemException.Create(ProblemCode.RequestTimeout, 408, detail, seconds);
            if (reply.Status == 429) return ProblemException.Create(ProblemCode.RateLimited, 429, detail, seconds);
            // An engine's transport may give the status 0 when no reply came.
            if (reply.Status >= 500 || reply.Status == 0)
                return ProblemException.Create(ProblemCode.OutcomeUnknown, 503, detail, seconds);
            return Malformed(detail);
        }

        static ProblemException Malformed(string detail) =>
            ProblemException.Create(ProblemCode.MalformedRequest, 400, detail);

        static string Header(HttpReply reply, string name) =>
            reply.Headers?.FirstOrDefault(header => name.Equals(header.Key, AnyCase)).Value ?? "";
    }
}

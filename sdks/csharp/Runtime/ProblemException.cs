using System;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>A refusal, or a call that got no answer. The message is for people.</summary>
    public sealed class ProblemException : Exception
    {
        readonly Problem document;

        public ProblemException(Problem document, Exception cause = null) : base(document.Detail, cause)
        {
            this.document = document;
        }

        /// <summary>
        /// Branch on this. <see cref="ProblemCode"/> has the known codes; a newer server may send others.
        /// </summary>
        public string Code => document.Code;

        /// <summary>The HTTP status, also over the socket.</summary>
        public int Status => (int)document.Status;

        /// <summary>How long the server asked the client to wait.</summary>
        public TimeSpan RetryAfter => TimeSpan.FromSeconds(Math.Max(0, document.RetryAfterSeconds ?? 0));

        /// <summary>On "illegal_command", the check that failed.</summary>
        public string Check => document.Check;

        /// <summary>On "banned", what the operator gave as the reason.</summary>
        public string Reason => document.Reason;

        /// <summary>On "banned", "muted" and some "locked", when it ends. Null for never.</summary>
        public DateTimeOffset? Until => document.Until;

        internal bool IsTransient => Status == 408 || Status == 429 || Status == 503;

        internal static ProblemException From(JToken document) => new ProblemException(ApiJson.Read<Problem>(document));

        internal static ProblemException Create(
            string code, int status, string detail, int retryAfterSeconds = 0, Exception cause = null)
        {
            var document = new Problem { Code = code, Status = status, Detail = detail };
            document.RetryAfterSeconds = retryAfterSeconds;
            return new ProblemException(document, cause);
        }

        /// <summary>The request may have arrived, but no reply did.</summary>
        internal static ProblemException NoAnswer(string why, Exception cause = null) =>
            Create(ProblemCode.OutcomeUnknown, 503, "No answer came: " + why.TrimEnd('.') + ".", 0, cause);

        internal static ProblemException Unavailable(string detail) => Create(ProblemCode.Unavailable, 503, detail);

        internal static ProblemException InvalidInput(string detail) => Create(ProblemCode.InvalidInput, 400, detail);

        internal static ProblemException TooLarge(int limit) =>
            Create(ProblemCode.TooLarge, 413, FormattableString.Invariant($"The request has more than {limit} bytes."));

        internal static ProblemException SessionEnded(string detail) => Create(ProblemCode.SessionEnded, 401, detail);

        internal static ProblemException OtherGuild() =>
            SessionEnded("The guild that made this call is no longer signed in.");
    }
}

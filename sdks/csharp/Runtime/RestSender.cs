using System;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>One operation with its input, which every attempt sends alike.</summary>
    internal sealed class PendingCall
    {
        public Operation Operation;
        public JObject Input;
        public string IdempotencyKey;
        public TimeSpan Timeout;
        public CancellationToken Token;
    }

    /// <summary>Makes one attempt at a call over REST.</summary>
    internal sealed class RestSender
    {
        readonly string url;
        readonly ClientOptions options;
        readonly Scheduler scheduler;

        public RestSender(string url, ClientOptions options, Scheduler scheduler)
        {
            this.url = url;
            this.options = options;
            this.scheduler = scheduler;
        }

        public async Task<JToken> SendAsync(PendingCall call, string accessToken)
        {
            call.Token.ThrowIfCancellationRequested();
            var request = RestRequest.Build(url, call.Operation, call.Input);
            if (accessToken != null) RestRequest.AddHeader(request, "Authorization", "Bearer " + accessToken);
            RestRequest.AddHeader(request, "Guildhall-Client-Version", options.ClientVersion);
            RestRequest.AddHeader(request, "Idempotency-Key", call.IdempotencyKey);
            return RestReply.Read(url, call.Operation, call.Input, await ExchangeAsync(request, call));
        }

        async Task<HttpReply> ExchangeAsync(HttpCall request, PendingCall call)
        {
            using (var stop = CancellationTokenSource.CreateLinkedTokenSource(call.Token))
            using (scheduler.After(call.Timeout, stop.Cancel))
            {
                try
                {
                    // The timeout holds even for a transport that ignores the token.
                    return await Async.OrCanceled(options.Http.SendAsync(request, stop.Token), stop.Token);
                }
                catch (Exception error)
                {
                    call.Token.ThrowIfCancellationRequested();
                    if (!stop.IsCancellationRequested)
                        throw ProblemException.NoAnswer(url + ": " + error.GetBaseException().Message, error);
                    throw ProblemException.NoAnswer(
                        FormattableString.Invariant($"{url} was silent for {call.Timeout.TotalSeconds} s"));
                }
            }
        }
    }
}

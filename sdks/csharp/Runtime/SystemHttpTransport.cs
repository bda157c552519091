using System;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Guildhall
{
    /// <summary>The default HTTP transport, on HttpClient. It asks for compressed replies.</summary>
    public sealed class SystemHttpTransport : IHttpTransport
    {
        const int ConnectionsPerServer = 64;

        static readonly Lazy<HttpClient> Shared = new Lazy<HttpClient>(CreateClient);

        readonly HttpClient client;

        /// <summary>Give a client of your own for a proxy or a pinned certificate. It stays yours to dispose.</summary>
        public SystemHttpTransport(HttpClient client = null)
        {
            this.client = client ?? Shared.Value;
        }

        public async Task<HttpReply> SendAsync(HttpCall call, CancellationToken cancellationToken)
        {
            using (var request = new HttpRequestMessage(new HttpMethod(call.Method), call.Url))
            {
                TuneMono(request.RequestUri);
                if (call.Body != null) request.Content = new ByteArrayContent(call.Body);
                foreach (var header in call.Headers)
                {
                    if (header.Key == "Content-Type") request.Content.Headers.Add(header.Key, header.Value);
                    else request.Headers.TryAddWithoutValidation(header.Key, header.Value);
                }
                using (var response = await client.SendAsync(request, cancellationToken).ConfigureAwait(false))
                {
                    var body = await response.Content.ReadAsByteArrayAsync().ConfigureAwait(false);
                    var reply =
                        new HttpReply { Status = (int)response.StatusCode, Body = Encoding.UTF8.GetString(body) };
                    foreach (var header in response.Headers.Concat(response.Content.Headers))
                        reply.Headers[header.Key] = string.Join(", ", header.Value);
                    return reply;
                }
            }
        }

        static HttpClient CreateClient()
        {
            var handler = new HttpClientHandler
            {
                AutomaticDecompression = DecompressionMethods.GZip,
                // A redirect drops the token, and the server's refusal would then end the session.
                AllowAutoRedirect = false,
                UseCookies = false,
            };
            return new HttpClient(handler) { Timeout = Timeout.InfiniteTimeSpan };
        }

        /// <summary>Mono allows two connections to a server, so two long polls would hold up all other calls.</summary>
        static void TuneMono(Uri url)
        {
#if !NETCOREAPP
            var server = ServicePointManager.FindServicePoint(url);
            server.ConnectionLimit = Math.Max(server.ConnectionLimit, ConnectionsPerServer);
            server.UseNagleAlgorithm = false;
            server.Expect100Continue = false;
#endif
        }
    }
}

using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Guildhall
{
    /// <summary>
    /// Carries HTTP. It is called on the client's context. Timeouts and retries are the client's job.
    /// </summary>
    public interface IHttpTransport
    {
        /// <summary>Gives the reply whatever its status, and throws if none came.</summary>
        Task<HttpReply> SendAsync(HttpCall call, CancellationToken cancellationToken);
    }

    public sealed class HttpCall
    {
        public string Method { get; set; }

        /// <summary>It is already escaped.</summary>
        public string Url { get; set; }

        public Dictionary<string, string> Headers { get; } = new Dictionary<string, string>();

        /// <summary>JSON in UTF-8, or null for no body.</summary>
        public byte[] Body { get; set; }
    }

    public sealed class HttpReply
    {
        public int Status { get; set; }

        /// <summary>The client reads Content-Type, ETag and Retry-After, in any letter case.</summary>
        public IDictionary<string, string> Headers { get; set; } = new Dictionary<string, string>();

        /// <summary>After any decompression.</summary>
        public string Body { get; set; }
    }

    /// <summary>Opens WebSockets. It and its sockets are called on the client's context.</summary>
    public interface ISocketTransport
    {
        /// <summary>Begins to connect, and returns at once.</summary>
        ISocket Open(string url, ISocketListener listener);
    }

    public interface ISocket
    {
        /// <summary>Queues a text frame. It is called only after the listener has been told of the opening.</summary>
        void Send(string text);

        /// <summary>It is called once, also if the socket has already closed or has not opened.</summary>
        void Close();
    }

    /// <summary>What a socket tells the client, in order and from any thread.</summary>
    public interface ISocketListener
    {
        void Opened();

        void ReceivedText(string text);

        /// <summary>The array must not be used again.</summary>
        void ReceivedBytes(byte[] bytes);

        /// <summary>The socket has closed or failed, or could not be opened. The cause is for error messages.</summary>
        void Closed(string cause);
    }
}

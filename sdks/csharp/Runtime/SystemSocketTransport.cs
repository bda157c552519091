using System;
using System.IO;
using System.Net.WebSockets;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Guildhall
{
    /// <summary>The default socket transport, on ClientWebSocket.</summary>
    public sealed class SystemSocketTransport : ISocketTransport
    {
        public ISocket Open(string url, ISocketListener listener) => new SystemSocket(new Uri(url), listener);

        sealed class SystemSocket : ISocket
        {
            readonly ClientWebSocket socket = new ClientWebSocket();
            readonly CancellationTokenSource closing = new CancellationTokenSource();
            readonly ISocketListener listener;
            Task sending = Task.CompletedTask;

            public SystemSocket(Uri url, ISocketListener listener)
            {
                this.listener = listener;
                Task.Run(() => RunAsync(url));
            }

            public void Send(string text) => sending = SendAfterAsync(sending, Encoding.UTF8.GetBytes(text));

            public void Close() => closing.Cancel();

            /// <summary>A ClientWebSocket allows one send at a time.</summary>
            async Task SendAfterAsync(Task previous, byte[] text)
            {
                await previous.ConfigureAwait(false);
                try
                {
                    var frame = new ArraySegment<byte>(text);
                    await socket.SendAsync(frame, WebSocketMessageType.Text, true, closing.Token).ConfigureAwait(false);
                }
                catch (Exception error)
                {
                    listener.Closed(error.GetBaseException().Message);
                }
            }

            async Task RunAsync(Uri url)
            {
                try
                {
                    await socket.ConnectAsync(url, closing.Token);
                    listener.Opened();
                    await ReceiveAsync();
                    listener.Closed("the server closed it");
                }
                catch (Exception error)
                {
                    listener.Closed(error.GetBaseException().Message);
                }
                socket.Dispose();
            }

            async Task ReceiveAsync()
            {
                var buffer = new byte[16 * 1024];
                var message = new MemoryStream();
                while (true)
                {
                    var part = await socket.ReceiveAsync(new ArraySegment<byte>(buffer), closing.Token);
                    if (part.MessageType == WebSocketMessageType.Close) return;
                    message.Write(buffer, 0, part.Count);
                    if (!part.EndOfMessage) continue;
                    if (part.MessageType == WebSocketMessageType.Binary) listener.ReceivedBytes(message.ToArray());
                    else listener.ReceivedText(Encoding.UTF8.GetString(message.GetBuffer(), 0, (int)message.Length));
                    message.SetLength(0);
                }
            }
        }
    }
}

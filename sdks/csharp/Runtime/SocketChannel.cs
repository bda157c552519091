using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>One WebSocket, from its opening to its end. It matches replies to requests.</summary>
    internal sealed class SocketChannel : ISocketListener
    {
        /// <summary>
        /// Past this the server closes the socket without a reply, and every retry would do the same.
        /// </summary>
        const int LargestFrameBytes = 1024 * 1024;

        readonly string url;
        readonly Scheduler scheduler;
        readonly Action<JObject> receivePush;
        readonly Action<byte[]> receiveBytes;
        readonly ISocket socket;
        readonly Dictionary<long, Waiter> waiting = new Dictionary<long, Waiter>();
        readonly TaskCompletionSource<bool> closed = Async.Deferred<bool>();

        /// <summary>Null once the socket has opened.</summary>
        List<string> unsent = new List<string>();
        long lastId;

        public SocketChannel(
            string url,
            ISocketTransport transport,
            Scheduler scheduler,
            Action<JObject> receivePush,
            Action<byte[]> receiveBytes)
        {
            this.url = url;
            this.scheduler = scheduler;
            this.receivePush = receivePush;
            this.receiveBytes = receiveBytes;
            socket = transport.Open(url, this);
        }

        public Task WhenClosed => closed.Task;

        public bool IsClosed => closed.Task.IsCompleted;

        public TimeSpan HeardAt { get; private set; }

        /// <summary>
        /// A socket that leaves a request unanswered is taken for dead. `accept` runs before any later frame is read.
        /// </summary>
        public async Task<JToken> RequestAsync(
            string op, JObject data, TimeSpan timeout, string idempotencyKey = null, Action<JToken> accept = null)
        {
            if (IsClosed) throw ProblemException.Unavailable("The socket is closed.");
            var id = ++lastId;
            var frame = new JObject { { "id", id }, { "op", op }, { "data", data } };
            if (idempotencyKey != null) frame["idempotencyKey"] = idempotencyKey;
            var text = ApiJson.Stringify(frame);
            if (ApiJson.Encode(text).Length > LargestFrameBytes) throw ProblemException.TooLarge(LargestFrameBytes);
            var waiter = waiting[id] = new Waiter { Accept = accept };
            using (scheduler.After(timeout, () => Close("it left a request unanswered")))
            {
                if (unsent != null) unsent.Add(text);
                else Send(text);
                return await waiter.Reply.Task;
            }
        }

        public void Close(string cause)
        {
            if (!closed.TrySetResult(true)) return;
            foreach (var waiter in waiting.Values)
                waiter.Reply.SetException(ProblemException.NoAnswer("the socket to " + url + " closed: " + cause));
            waiting.Clear();
            socket.Close();
        }

        void ISocketListener.Opened() => WhileOpen(() =>
        {
            var texts = unsent;
            unsent = null;
            texts?.ForEach(Send);
        });

        void ISocketListener.ReceivedText(string text) => WhileOpen(() => Receive(ApiJson.TryParseObject(text)));

        void ISocketListener.ReceivedBytes(byte[] bytes) => WhileOpen(() => receiveBytes(bytes));

        void ISocketListener.Closed(string cause) => WhileOpen(() => Close(cause));

        void WhileOpen(Action work) => scheduler.Context.Post(() =>
        {
            if (IsClosed) return;
            HeardAt = scheduler.Now;
            work();
        });

        void Send(string text)
        {
            try
            {
                if (!IsClosed) socket.Send(text);
            }
            catch (Exception error)
            {
                Close(error.Message);
            }
        }

        void Receive(JObject frame)
        {
            if (frame == null) Close("it sent a frame that is no JSON object");
            else if (frame["event"] != null) receivePush(frame);
            else if (frame["id"]?.Type == JTokenType.Integer) Settle((long)frame["id"], frame);
        }

        void Settle(long id, JObject reply)
        {
            Waiter waiter;
            if (!waiting.TryGetValue(id, out waiter)) return;
            waiting.Remove(id);
            if (reply["error"] != null)
            {
                waiter.Reply.SetException(ProblemException.From(reply["error"]));
                return;
            }
            waiter.Accept?.Invoke(reply["data"]);
            waiter.Reply.SetResult(reply["data"]);
        }

        sealed class Waiter
        {
            public readonly TaskCompletionSource<JToken> Reply = Async.Deferred<JToken>();
            public Action<JToken> Accept;
        }
    }
}

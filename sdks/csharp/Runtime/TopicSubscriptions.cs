using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>A client's subscriptions. They end with their socket, so each new socket subscribes again.</summary>
    internal sealed class TopicSubscriptions
    {
        readonly SocketConnection connection;
        readonly Listeners listeners;
        readonly List<Holder> holders = new List<Holder>();

        public TopicSubscriptions(SocketConnection connection, Listeners listeners)
        {
            this.connection = connection;
            this.listeners = listeners;
            connection.SignedIn += () => holders.Select(holder => holder.Topic).Distinct().ToList().ForEach(Renew);
        }

        /// <summary>Two parts of a game may subscribe to one topic. It is heard until both have unsubscribed.</summary>
        public async Task<IDisposable> AddAsync(string topic, CancellationToken token)
        {
            var holder = new Holder { Topic = topic };
            holders.Add(holder);
            try
            {
                await Async.OrCanceled(AskAsync(topic, connection.RetryFor), token);
            }
            catch (Exception)
            {
                Remove(holder);
                throw;
            }
            return new Disposable(() => connection.Scheduler.Context.Dispatch(() => Remove(holder)));
        }

        /// <summary>Asks again for a topic, and gives it up if that is refused.</summary>
        public async void Renew(string topic)
        {
            try
            {
                await AskAsync(topic, Scheduler.Forever);
            }
            catch (ProblemException problem)
            {
                if (holders.RemoveAll(holder => holder.Topic == topic) == 0) return;
                listeners.Emit(ClientEvent.Unsubscribed, new KeyValuePair<string, ProblemException>(topic, problem));
            }
            catch (OperationCanceledException)
            {
                // The client has disconnected, which ends every subscription.
            }
        }

        bool Has(string topic) => holders.Exists(holder => holder.Topic == topic);

        void Remove(Holder holder)
        {
            // A failure means that the socket has closed, which ends the subscription too.
            if (holders.Remove(holder) && !Has(holder.Topic)) Async.Abandon(RequestAsync("unsubscribe", holder.Topic));
        }

        Task<JToken> AskAsync(string topic, TimeSpan limit) => connection.Scheduler.RetryAsync(
            () => Has(topic) ? RequestAsync("subscribe", topic) : Task.FromResult<JToken>(null),
            limit,
            connection.Stopping);

        Task<JToken> RequestAsync(string op, string topic) =>
            connection.RequestAsync(op, new JObject { { "topic", topic } });

        sealed class Holder
        {
            public string Topic;
        }
    }
}

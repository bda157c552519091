using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>
    /// The name of a push or a notice, with the type of its data. <see cref="Pushes"/> has the known ones.
    /// </summary>
    public sealed class Push<T>
    {
        public Push(string name)
        {
            if (name == null) throw new ArgumentNullException(nameof(name));
            Name = name;
        }

        public string Name { get; }
    }

    public sealed partial class GuildhallClient
    {
        volatile SocketConnection connection;
        MapView view;

        public bool IsConnected => connection?.IsOpen == true;

        string SocketUrl => "ws" + url.Substring("http".Length) + "/v1/ws";

        /// <summary>
        /// Opens the socket, and keeps it open until <see cref="Disconnect"/> or the end of the session. The token
        /// ends only the wait for it.
        /// </summary>
        public Task ConnectAsync(CancellationToken cancellationToken = default(CancellationToken)) =>
            RunAsync(OpenConnectionAsync, cancellationToken);

        /// <summary>Closes the socket, with its subscriptions and its map view. Calls go on over REST.</summary>
        public void Disconnect() => context.Dispatch(() => connection?.Close());

        /// <summary>
        /// Adds a listener for a push, until the result is disposed. It runs on the synchronization context that added
        /// it.
        /// </summary>
        public IDisposable On<T>(Push<T> push, Action<T> listener)
        {
            if (listener == null) throw new ArgumentNullException(nameof(listener));
            return listeners.Add<JToken>(push.Name, data => listener(ApiJson.Read<T>(data)));
        }

        /// <summary>
        /// A socket has signed in. The argument is true after a break, in which notices may have been lost.
        /// </summary>
        public IDisposable OnConnected(Action<bool> listener) => listeners.Add(ClientEvent.Connected, listener);

        /// <summary>The socket has closed. Unless the client closed it, it is opened again.</summary>
        public IDisposable OnDisconnected(Action listener) =>
            listeners.Add<object>(ClientEvent.Disconnected, _ => listener());

        /// <summary>The client has given up opening the socket again, as after a ban or for being too old.</summary>
        public IDisposable OnConnectionRefused(Action<Exception> listener) =>
            listeners.Add(ClientEvent.ConnectionRefused, listener);

        /// <summary>The server has refused to renew the subscription to this topic, so it has ended.</summary>
        public IDisposable OnUnsubscribed(Action<string, ProblemException> listener) =>
            listeners.Add<KeyValuePair<string, ProblemException>>(
                ClientEvent.Unsubscribed, end => listener(end.Key, end.Value));

        /// <summary>A binary frame has come.</summary>
        public IDisposable OnBinary(Action<byte[]> listener) => listeners.Add(ClientEvent.Binary, listener);

        /// <summary>
        /// Opens the socket, and subscribes to a topic's notices until the result is disposed. Reconnections keep it.
        /// </summary>
        public Task<IDisposable> SubscribeAsync(
            string topic, CancellationToken cancellationToken = default(CancellationToken)) =>
            RunAsync(
                async token =>
                    await (await OpenConnectionAsync(token)).Topics.AddAsync(topic, token), cancellationToken);

        /// <summary>
        /// Opens the socket, and keeps a local copy of a part of a world map. A client has one view: a new one closes
        /// the last.
        /// </summary>
        public Task<MapView> WatchAsync(
            string worldId, MapViewport viewport, CancellationToken cancellationToken = default(CancellationToken))
        {
            if (viewport == null) throw new ArgumentNullException(nameof(viewport));
            return RunAsync(async token =>
            {
                var socket = await OpenConnectionAsync(token);
                var previous = view;
                var opened = view = new MapView(socket, listeners, worldId, viewport);
                await opened.OpenAsync(previous, token);
                return opened;
            }, cancellationToken);
        }

        async Task<SocketConnection> OpenConnectionAsync(CancellationToken token)
        {
            if (connection == null || connection.Stopping.IsCancellationRequested)
                connection = new SocketConnection(SocketUrl, settings, scheduler, session, listeners);
            var opening = connection;
            await Async.OrCanceled(opening.Ready, token);
            return opening;
        }
    }
}

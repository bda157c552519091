using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>A rectangle of a world, in tiles. Each side is 96 at most.</summary>
    public sealed class MapViewport
    {
        public MapViewport(int x, int y, int width, int height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        public int X { get; }
        public int Y { get; }
        public int Width { get; }
        public int Height { get; }

        internal JObject ToJson() => new JObject { { "x", X }, { "y", Y }, { "width", Width }, { "height", Height } };
    }

    /// <summary>
    /// The entities in a viewport of a world map. It stays up to date across restarts and reconnections.
    /// </summary>
    public sealed class MapView : IDisposable
    {
        readonly SocketConnection connection;
        readonly Scheduler scheduler;
        readonly Listeners listeners;
        readonly string worldId;
        readonly MapMirror mirror = new MapMirror();
        readonly CancellationTokenSource lifetime;
        readonly TaskCompletionSource<bool> firstSnapshot = Async.Deferred<bool>();
        readonly object changedEvent = new object();
        readonly object failedEvent = new object();

        /// <summary>
        /// The latest that was asked for. Each attempt sends this, so a retry never brings back an older one.
        /// </summary>
        MapViewport viewport;
        IReadOnlyDictionary<long, MapEntity> entities;
        TimeSpan lastFrameAt;
        Task closing;

        internal MapView(SocketConnection connection, Listeners listeners, string worldId, MapViewport viewport)
        {
            this.connection = connection;
            this.listeners = listeners;
            this.worldId = worldId;
            this.viewport = viewport;
            scheduler = connection.Scheduler;
            lifetime = CancellationTokenSource.CreateLinkedTokenSource(connection.Stopping);
        }

        /// <summary>
        /// A snapshot of the entities, by id. Later frames do not change a dictionary that was already returned.
        /// </summary>
        public IReadOnlyDictionary<long, MapEntity> Entities
        {
            get
            {
                lock (mirror) return entities = entities ?? mirror.Entities.Values.ToDictionary(entity => entity.Id);
            }
        }

        /// <summary>The world's clock in milliseconds since 1970, which need not agree with this device's.</summary>
        public double Now
        {
            get
            {
                lock (mirror) return mirror.Now + (scheduler.Now - lastFrameAt).TotalMilliseconds;
            }
        }

        public bool IsClosed => lifetime.IsCancellationRequested;

        /// <summary>The tile on which an entity is now. A march moves with no message from the server.</summary>
        public MapTile PlaceOf(MapEntity entity) => entity.PlaceAt(Now);

        /// <summary>An entity's position in fractions of tiles, for drawing a march between two tiles.</summary>
        public MapPlace ExactPlaceOf(MapEntity entity) => entity.ExactPlaceAt(Now);

        /// <summary>Adds a listener for the entities that enter, change or leave.</summary>
        public IDisposable OnChanged(Action<IReadOnlyList<MapChange>> listener) =>
            listeners.Add(changedEvent, listener);

        /// <summary>
        /// The view has closed itself: a frame was unreadable, or the world refused it after a reconnection.
        /// </summary>
        public IDisposable OnFailed(Action<Exception> listener) => listeners.Add(failedEvent, listener);

        public Task MoveAsync(MapViewport next, CancellationToken cancellationToken = default(CancellationToken))
        {
            if (next == null) throw new ArgumentNullException(nameof(next));
            if (IsClosed) throw new ObjectDisposedException(nameof(MapView));
            return scheduler.Context.Run(async () =>
            {
                var before = viewport;
                viewport = next;
                try
                {
                    return await Async.OrCanceled(SendViewportAsync(connection.RetryFor), cancellationToken);
                }
                catch (ProblemException)
                {
                    if (viewport == next) viewport = before;
                    throw;
                }
            });
        }

        public void Dispose() => scheduler.Context.Dispatch(() => CloseAsync());

        /// <summary>Ends with the first snapshot, or closes the view and throws.</summary>
        internal async Task OpenAsync(MapView previous, CancellationToken token)
        {
            try
            {
                if (previous != null) await previous.CloseAsync();
                lifetime.Token.ThrowIfCancellationRequested();
                connection.SignedIn += Resume;
                connection.ReceivedBytes += Receive;
                await Async.OrCanceled(SendViewportAsync(connection.RetryFor), token);
                await Async.OrCanceled(Async.OrCanceled(firstSnapshot.Task, lifetime.Token), token);
            }
            catch (Exception)
            {
                Async.Abandon(CloseAsync());
                if (firstSnapshot.Task.IsFaulted) await firstSnapshot.Task;
                throw;
            }
        }

        Task CloseAsync()
        {
            if (closing != null) return closing;
            connection.SignedIn -= Resume;
            connection.ReceivedBytes -= Receive;
            listeners.Forget(changedEvent);
            listeners.Forget(failedEvent);
            lifetime.Cancel();
            // A failure means that the socket has closed, which ends the view on the server too.
            return closing = Async.IgnoreRefusal(RequestAsync(null));
        }

        Task<JToken> SendViewportAsync(TimeSpan limit) =>
            scheduler.RetryAsync(() => RequestAsync(viewport.ToJson()), limit, lifetime.Token);

        Task<JToken> RequestAsync(JObject area) =>
            connection.RequestAsync("worlds.watch", new JObject { { "worldId", worldId }, { "viewport", area } });

        /// <summary>A new socket must be told the viewport, however long the world stays away.</summary>
        async void Resume()
        {
            try
            {
                await SendViewportAsync(Scheduler.Forever);
            }
            catch (ProblemException problem)
            {
                Fail(problem);
            }
            catch (OperationCanceledException)
            {
                // The view has been closed meanwhile.
            }
        }

        void Receive(byte[] frame)
        {
            // Until its own snapshot, frames belong to the view that it replaced.
            if (!(firstSnapshot.Task.IsCompleted ? MapMirror.IsMapFrame(frame) : MapMirror.IsSnapshot(frame))) return;
            try
            {
                IReadOnlyList<MapChange> changes;
                lock (mirror)
                {
                    entities = null;
                    changes = mirror.Apply(frame);
                    lastFrameAt = scheduler.Now;
                }
                firstSnapshot.TrySetResult(true);
                listeners.Emit(changedEvent, changes);
            }
            catch (FormatException error)
            {
                Fail(error);
            }
        }

        void Fail(Exception error)
        {
            if (IsClosed) return;
            firstSnapshot.TrySetException(error);
            listeners.Emit(failedEvent, error);
            Async.Abandon(CloseAsync());
        }
    }
}

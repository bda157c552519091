using System;
using System.Collections.Generic;
using System.Linq;

namespace Guildhall
{
    /// <summary>What each event does to a scene. An event that is not here changes no lasting state.</summary>
    internal static class ReplayRules
    {
        /// <summary>Stands for a unit that the side cannot see.</summary>
        const int Unseen = -1;

        static readonly Dictionary<Type, Action<BattleEvent, ReplayScene>> Rules =
            new Dictionary<Type, Action<BattleEvent, ReplayScene>>();

        static ReplayRules()
        {
            AddPresence();
            AddMovement();
            AddPoolsAndCasts();
            AddEffects();
            On<BattleEventOvertime>((e, scene) => scene.Overtime = true);
            On<BattleEventSurface>((e, scene) => scene.SetCell("surface", e.X, e.Y, e.Surface, e.Magic));
            On<BattleEventCloud>((e, scene) => scene.SetCell("cloud", e.X, e.Y, e.Cloud, e.Magic));
        }

        public static void Apply(BattleEvent battleEvent, ReplayScene scene)
        {
            Action<BattleEvent, ReplayScene> rule;
            if (Rules.TryGetValue(battleEvent.GetType(), out rule)) rule(battleEvent, scene);
        }

        static void On<T>(Action<T, ReplayScene> rule) where T : BattleEvent =>
            Rules[typeof(T)] = (e, scene) => rule((T)e, scene);

        static void On<T>(Func<T, int> unitOf, Action<T, UnitState> rule) where T : BattleEvent =>
            On<T>((e, scene) => rule(e, scene.Unit(unitOf(e))));

        static void AddPresence()
        {
            On<BattleEventAppear>(e => e.Unit, (e, unit) =>
            {
                unit.RelicId = unit.Form = e.Relic;
                unit.Team = e.Team;
                unit.Concealed = false;
            });
            On<BattleEventSpawn>(e => e.Unit, (e, unit) =>
            {
                unit.Alive = true;
                unit.Concealed = false;
                unit.Place(e.Tick, e.X, e.Y);
                unit.Size = e.Size;
                unit.Health = e.Health;
                unit.MaxHealth = e.MaxHealth;
                unit.MaxResource = e.MaxResource;
            });
            On<BattleEventRevive>(e => e.Unit, (e, unit) =>
            {
                unit.Alive = true;
                unit.Place(e.Tick, e.X, e.Y);
                unit.Health = e.Health;
                // The effects that it keeps are logged again after this.
                unit.Effects = new EffectState[0];
            });
            On<BattleEventConceal>((e, scene) => Halt(scene, e.Unit, e.Tick).Concealed = true);
            On<BattleEventReveal>(e => e.Unit, Reveal);
            On<BattleEventDeath>((e, scene) => Leave(Halt(scene, e.Unit, e.Tick)));
            On<BattleEventDismiss>((e, scene) => Leave(Halt(scene, e.Unit, e.Tick)));
            On<BattleEventSummon>(
                e => e.Unit, (e, unit) => unit.Summoner = e.Source == Unseen ? unit.Summoner : e.Source);
            On<BattleEventSide>(e => e.Unit, (e, unit) => unit.Team = e.Team);
            On<BattleEventDoor>(e => e.Unit, (e, unit) => unit.Open = e.Open);
            On<BattleEventForm>(e => e.Unit, (e, unit) => unit.Form = e.Relic);
            On<BattleEventStatus>(e => e.Unit, (e, unit) => unit.Flags = (UnitStatus)e.Flags);
        }

        static void AddMovement()
        {
            On<BattleEventMove>(e => e.Unit, (e, unit) =>
            {
                unit.Place(e.Tick, e.X, e.Y);
                unit.Vx = e.Vx;
                unit.Vy = e.Vy;
            });
            On<BattleEventTeleport>(e => e.Unit, (e, unit) =>
            {
                unit.Place(e.Tick, e.X, e.Y);
                unit.Vx = unit.Vy = 0;
            });
            On<BattleEventStep>(e => e.Unit, (e, unit) => unit.Place(e.Tick, e.X, e.Y));
        }

        static void AddPoolsAndCasts()
        {
            On<BattleEventDamage>(e => e.Unit, (e, unit) => unit.Health = e.Health);
            On<BattleEventHeal>(e => e.Unit, (e, unit) => unit.Health = e.Health);
            On<BattleEventHealth>(e => e.Unit, (e, unit) => unit.Health = e.Health);
            On<BattleEventResource>(e => e.Unit, (e, unit) => unit.Resource = e.Resource);
            On<BattleEventMaxHealth>(e => e.Unit, (e, unit) =>
            {
                unit.MaxHealth = e.MaxHealth;
                unit.Health = Math.Min(unit.Health, e.MaxHealth);
            });
            On<BattleEventMaxResource>(e => e.Unit, (e, unit) =>
            {
                unit.MaxResource = e.MaxResource;
                unit.Resource = Math.Min(unit.Resource, e.MaxResource);
            });
            On<BattleEventPool>(e => e.Unit, (e, unit) =>
            {
                var pools = unit.Pools.ToDictionary(pool => pool.Key, pool => pool.Value);
                pools[e.Pool] = new PoolState { Value = e.Value, Max = e.Max };
                unit.Pools = pools;
            });
            On<BattleEventAttack>(e => e.Unit, (e, unit) => unit.Target = e.Target);
            On<BattleEventCastStart>(e => e.Unit, (e, unit) => unit.Casting = new CastState
            {
                Ability = e.Ability, Target = e.Target, FromTick = e.Tick, ToTick = e.Tick + e.CastTicks,
            });
            On<BattleEventCast>(e => e.Unit, (e, unit) => EndCast(unit, e.Ability));
            On<BattleEventInterrupt>(e => e.Unit, (e, unit) => EndCast(unit, e.Ability));
        }

        static void AddEffects()
        {
            On<BattleEventEffect>(e => e.Unit, (e, unit) =>
            {
                if (unit.Effects.All(effect => effect.Id != e.Effect))
                    unit.Effects = unit.Effects.Concat(new[] { new EffectState { Id = e.Effect } }).ToArray();
                Amend(unit, e.Effect, effect =>
                {
                    effect.Source = e.Source;
                    effect.Stacks = e.Stacks;
                    effect.EndsAtTick = EndOf(e.Tick, e.DurationTicks);
                });
            });
            On<BattleEventStacks>(e => e.Unit, (e, unit) => Amend(unit, e.Effect, effect => effect.Stacks = e.Stacks));
            On<BattleEventShield>(e => e.Unit, (e, unit) => Amend(unit, e.Effect, effect => effect.Shield += e.Amount));
            On<BattleEventAbsorb>(e => e.Unit, (e, unit) =>
                Amend(unit, e.Effect, effect => effect.Shield = Math.Max(0, effect.Shield - e.Amount)));
            // Of an effect that each source keeps apart, the latest copy is shown, and the end of an earlier one leaves
            // it.
            On<BattleEventEffectEnd>(e => e.Unit, (e, unit) => unit.Effects = unit.Effects
                .Where(effect => effect.Id != e.Effect
                    || effect.Source != e.Source && effect.Source != Unseen && e.Source != Unseen)
                .ToArray());
        }

        /// <summary>
        /// What happened out of sight is not told, so an effect that landed there has no known source or shield.
        /// </summary>
        static void Reveal(BattleEventReveal e, UnitState unit)
        {
            var seen = e.State;
            unit.Identify(LiveReplay.Describe(seen));
            unit.Place(e.Tick, seen.X, seen.Y);
            unit.Vx = unit.Vy = 0;
            unit.Casting = null;
            unit.Alive = seen.Alive;
            unit.Size = seen.Size;
            unit.Health = seen.Health;
            unit.MaxHealth = seen.MaxHealth;
            unit.Resource = seen.Resource;
            unit.MaxResource = seen.MaxResource;
            unit.Flags = (UnitStatus)seen.Flags;
            unit.Open = seen.Open ?? unit.Open;
            unit.Pools = seen.Pools.ToDictionary(
                pool => pool.Key, pool => new PoolState { Value = pool.Value.Value, Max = pool.Value.Max });
            unit.Effects = seen.Effects.Select(held =>
            {
                var effect = unit.Effects.FirstOrDefault(known => known.Id == held.Effect)?.Copy()
                    ?? new EffectState { Id = held.Effect, Source = Unseen };
                effect.Stacks = held.Stacks;
                effect.EndsAtTick = EndOf(e.Tick, held.TicksLeft);
                return effect;
            }).ToArray();
        }

        static UnitState Halt(ReplayScene scene, int index, int tick)
        {
            var unit = scene.Unit(index);
            unit.MoveOn(tick, scene.TicksPerSecond);
            unit.Vx = unit.Vy = 0;
            unit.Casting = null;
            return unit;
        }

        static void Leave(UnitState unit)
        {
            unit.Alive = false;
            unit.Health = 0;
            unit.Flags = UnitStatus.None;
            unit.Effects = new EffectState[0];
        }

        static void EndCast(UnitState unit, string ability)
        {
            if (unit.Casting?.Ability == ability) unit.Casting = null;
        }

        static void Amend(UnitState unit, string id, Action<EffectState> change)
        {
            var effects = unit.Effects.Select(effect => effect.Id == id ? effect.Copy() : effect).ToArray();
            foreach (var effect in effects.Where(each => each.Id == id)) change(effect);
            unit.Effects = effects;
        }

        static int? EndOf(int tick, int durationTicks) => durationTicks < 0 ? (int?)null : tick + durationTicks;
    }
}

//! Assembles a snapshot's durable part from the layers' conversions, and a state from that part.

use super::WorldDef;
use super::fixed_step::FixedStep;
use super::state::State;
use crate::agent::{Agent, Agents, Goal, Holders, Notices, OrderLog, User, Users};
use crate::ambient::{Pause, Roamer};
use crate::base::clock::Clock;
use crate::base::error::Error;
use crate::base::limits;
use crate::base::persist::{Persist, persist_struct};
use crate::directing::Directing;
use crate::event::{Event, Events};
use crate::places::Places;
use crate::snapshot::{Refusal, stored};
use crate::social::{Person, Society};
use crate::space::Level;
use crate::steering::{LinkTraffic, PassageTraffic, RouteQueue, Urgency, Walker};
use crate::storage::Column;

persist_struct!(WorldDef => Settings {
    seed,
    tick_rate,
    model,
    detail_distance,
    scrolling_speed = 0.4,
    route_budget = WorldDef::default().route_budget,
    passing_side,
    personal_space = WorldDef::default().personal_space,
});
persist_struct!(FixedStep => FixedStep { host_time, leftover, lag });

pub(super) fn store(state: &State) -> stored::World {
    #[rustfmt::skip]
    let State {
        settings, fixed_step, is_scrolling, agents, users, level, changes, walkers, link_traffic,
        roamers, society, places, directing, expression, events,
        // None is left between calls.
        notices: _,
        // The rate and seed are copies of the settings'.
        clock: Clock { now, rate: _, seed: _ },
        // The walkers that wait for a route join its queue again.
        route_queue: _,
        // Passages are found again by the agents that they hold up.
        passages: _,
    } = state;
    let store_agent = |index: usize, agent: &Agent| {
        // Each layer takes hold of its agents again.
        let Agent {
            body,
            traits,
            goal,
            routing,
            tag,
            intent,
            progress,
            orders,
            posture,
            holders: _,
            // A party sets this again within a second.
            party_pace: _,
        } = agent;
        let (gaze, mingling) = society.people.at(index).store(state.clock, fixed_step.lag());
        stored::Agent {
            body: body.store(),
            traits: traits.store(),
            goal: goal.store(),
            routing: routing.store(),
            tag: *tag,
            intent: intent.store(),
            progress: progress.store(),
            steering: walkers.by_index()[index].store(state.clock.now),
            gaze,
            mingling,
            roaming: roamers.by_index()[index].store(),
            orders: Some(orders.store()),
            posture: posture.store(),
        }
    };
    let (walls, ground, links, zones) = level.store();
    stored::World {
        settings: settings.store(),
        now: *now,
        fixed_step: fixed_step.store(),
        is_scrolling: *is_scrolling,
        agents: agents.store(store_agent),
        users: users.store(|_, user| user.store()),
        walls,
        ground,
        links,
        zones,
        changes: changes.store(),
        link_traffic: link_traffic.store(),
        groups: society.store(),
        // Motions last a second or so, and are planned afresh.
        is_expression_enabled: expression.is_some(),
        places: places.store(),
        directing: directing.store(),
        events: events.unread.iter().map(Persist::store).collect(),
    }
}

/// Checks only what building the state needs. The caller must validate the result.
pub(super) fn load(world: stored::World) -> Result<State, Refusal> {
    #[rustfmt::skip]
    let stored::World {
        settings, now, fixed_step, is_scrolling, agents, users, walls, groups, events,
        ground, links, zones, changes, link_traffic, is_expression_enabled, places, directing,
    } = world;
    let refuse = |part| move |cause: Error| Refusal::impossible(part, cause);
    let (settings, fixed_step) = (WorldDef::load(settings), FixedStep::load(fixed_step));
    let level =
        Level::load((walls, ground, links, zones)).map_err(|(part, cause)| refuse(part)(cause))?;
    let users = Users::load(users, limits::USERS, |_, user| User::load(user));

    let (count, mut route_queue) = (agents.items.len(), RouteQueue::default());
    let (mut walkers, mut roamers, mut persons) =
        (Vec::with_capacity(count), Vec::with_capacity(count), Vec::with_capacity(count));
    let load_agent = |id, stored| {
        #[rustfmt::skip]
        let stored::Agent {
            body, traits, goal, routing, tag, intent, progress, steering, gaze, mingling, roaming,
            orders, posture,
        } = stored;
        let (goal, progress) = (Goal::load(goal), Persist::load(progress));
        let first_order = OrderLog::starting_with(goal.outcome_at(progress));
        let agent = Agent {
            body: Persist::load(body),
            traits: Persist::load(traits),
            goal,
            routing: Persist::load(routing),
            tag,
            intent: Persist::load(intent),
            progress,
            orders: orders.map_or(first_order, OrderLog::load),
            holders: Holders::default(),
            party_pace: 1.0,
            posture: Persist::load(posture),
        };
        let host_time = fixed_step.host_time();
        let roamer = Roamer::load(roaming);
        let is_resting = roamer.pause() == Some(Pause::Rest);
        let walker = Walker::load(steering, &agent, host_time, is_resting);
        if walker.is_queued() {
            route_queue.enqueue(id, Urgency::WithoutRoute);
        }
        walkers.push(walker);
        roamers.push(roamer);
        persons.push(Person::load(gaze, mingling, &agent));
        agent
    };
    let mut agents = Agents::load(agents, limits::AGENTS, load_agent).map_err(refuse("agents"))?;
    let mut state = State {
        clock: Clock { now, rate: settings.tick_rate, seed: settings.seed },
        society: Society::load(groups, persons, &mut agents).map_err(refuse("groups"))?,
        walkers: Column::load(walkers, agents.slot_map()).into(),
        roamers: Column::load(roamers, agents.slot_map()),
        users: users.map_err(refuse("users"))?,
        expression: is_expression_enabled.then(Box::default),
        places: Places::load(places).map_err(refuse("places"))?,
        directing: Directing::load(directing).map_err(refuse("orders"))?,
        events: Events::default(),
        notices: Notices::default(),
        settings,
        fixed_step,
        is_scrolling,
        agents,
        level,
        changes: Persist::load(changes),
        link_traffic: LinkTraffic::load(link_traffic),
        passages: PassageTraffic::default(),
        route_queue,
    };
    state.events.unread.extend(events.into_iter().map(Event::load));
    note_tags(&mut state);
    Ok(state)
}

fn note_tags(State { agents, users, level, society, places, directing, events, .. }: &mut State) {
    agents.iter().for_each(|(id, agent)| events.note_tag(id, agent.tag));
    users.iter().for_each(|(id, user)| events.note_tag(id, user.tag));
    society.groups.iter().for_each(|(id, group)| events.note_tag(id, group.describe().tag));
    level.links().iter().for_each(|(id, link)| events.note_tag(id, link.tag));
    places.all.iter().for_each(|(id, place)| events.note_tag(id, place.describe().def.tag));
    directing.sources.iter().for_each(|(id, source)| events.note_tag(id, source.def.tag));
}

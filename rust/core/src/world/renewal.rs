//! Takes a goal that the host repeats on every frame without starting it afresh.

use super::state::State;
use crate::agent::{Goal, Intent, Owner, Progress};
use crate::base::ids::AgentId;
use crate::directing::is_safe;
use crate::space::SNAP_REACH;

/// Takes a goal that is the agent's present one, or near it. It returns false, and changes nothing,
/// for any other.
pub(super) fn renew_goal(state: &mut State, id: AgentId, goal: Goal) -> bool {
    let is_renewed = match state.directing.routines.position_of(id) {
        Some((routine, _)) => goal == Goal::Routine { routine },
        None => adjust(state, id, goal),
    };
    if is_renewed {
        let agent = &mut state.agents[id];
        let progress =
            if agent.owner() == Owner::Goal { agent.progress } else { Progress::Underway };
        agent.orders.repeat(goal.outcome_at(progress));
    }
    is_renewed
}

fn adjust(state: &mut State, id: AgentId, goal: Goal) -> bool {
    let State { agents, walkers, level, .. } = state;
    let old = &agents[id];
    let [before, intent] = [old.goal, goal].map(|goal| Intent::of(goal, old.body.position));
    let snapped = Intent { target: level.snapped(intent.target), ..intent };
    let is_renewed = match (goal, old.goal) {
        (Goal::Mingle { .. } | Goal::Use { .. } | Goal::UseAny { .. }, _) => goal == old.goal,
        (Goal::Follow { target, .. }, Goal::Follow { target: old, .. }) => target == old,
        // A place's group comes and goes with the visit, which the goal outlasts.
        _ if old.holders.contains(Owner::Group) && !old.holders.contains(Owner::Place)
            || std::mem::discriminant(&goal) != std::mem::discriminant(&old.goal) =>
        {
            false
        }
        (Goal::Stay | Goal::Wander { .. }, _) => goal == old.goal,
        (Goal::Flee { from, distance }, _) => {
            goal == old.goal || is_safe(old.intent.target, (from, distance), old)
        }
        _ if intent.face != before.face => false,
        // Another layer owns the intent, which is rebuilt from the new goal when that layer lets go.
        _ if old.owner() != Owner::Goal => before.target.distance(intent.target) <= SNAP_REACH,
        // A route from the host can have led the agent somewhere else since.
        _ if goal == old.goal && old.intent.target.distance(snapped.target) <= SNAP_REACH => true,
        _ => {
            let (agent, walker) = walkers.edit(agents, id);
            walker.retarget(agent, snapped)
        }
    };
    if is_renewed {
        agents[id].goal = goal;
    }
    is_renewed
}

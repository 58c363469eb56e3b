//! Converts agents and users to and from a snapshot's stored types.

use super::{
    Aim, Area, Body, Claim, Control, Gender, Goal, Intent, Leader, Mover, OrderLog, PartyId, Post,
    Posture, Presence, Progress, Routing, StuckReason, Traits, User, UserState, VelocityEstimator,
};
use crate::base::persist::{Persist, persist_enum, persist_struct};

persist_struct!(Traits => Traits {
    radius = 0.25,
    speed = 1.3,
    extraversion = 1.0,
    gender,
    mass = 70.0,
    height = 1.75,
    tires,
    max_acceleration = Traits::default().max_acceleration,
    max_turn_rate = Traits::default().max_turn_rate,
    max_strafe_speed = Traits::default().max_strafe_speed,
    openness = 0.5,
    conscientiousness = 0.5,
    agreeableness = 0.5,
    neuroticism = 0.5,
    priority,
    immovable,
});
persist_struct!(Body => Body { mover, position, facing, velocity, last_step, last_turn });
// The social layer gives members and joiners their party and their place in a rank again.
persist_struct!(Intent => Intent { aim, target, face, pace } rebuilt { party: PartyId::NONE, abreast: 0.0 });
persist_struct!(OrderLog => OrderLog { last, outcomes });
persist_struct!(Post => Post { position, facing });
persist_struct!(User => User {
    position, facing, velocity, presence, radius, eye_height, speaking, tag, estimator, bumped,
});
persist_struct!(VelocityEstimator => VelocityEstimator {
    sampled, sampled_at, reported_at, given, velocity,
});

persist_enum!(Mover => Operator { Mingle, Host });
persist_enum!(Control => Operator { Mingle, Host });
persist_enum!(Routing => Operator { Mingle, Host });
persist_enum!(Gender => Gender { Any, Female, Male });
persist_enum!(Goal => Goal {
    Stay, GoTo { to }, Exit { to, within }, Gather { at, radius }, Wander { area }, Mingle { area },
    Approach { to, facing, within }, Use { place }, UseAny { kind }, Follow { target, distance },
    Flee { from, distance }, Routine { routine },
});
persist_enum!(Leader => Leader { Agent(agent), User(user) });
persist_enum!(Posture => Posture { Standing, Seated, Leaning });
persist_enum!(Area => Area { Box { min, max }, Ring { centre, inner, outer } });
persist_enum!(Aim => Aim {
    Halt, Stand { claim }, Pass { within }, Gather { radius }, Follow { velocity }, Pin,
});
persist_enum!(Claim => Claim { Loitering, Goal, Slot });
persist_enum!(Progress => Progress { New, Underway, Arrived, Stuck(reason) });
persist_enum!(StuckReason => StuckReason { NoRoute, OtherFloor, GoalTaken, Crowded, Blocked });
persist_enum!(Presence => Presence { Spectator, BioCrowds, NormalLife });
persist_enum!(UserState => UserState { Idle, Gazing, InGroup, Leaving });

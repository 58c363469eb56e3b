//! Converts the version 1 enums whose variants have stored namesakes.

use super::layout::{self, Id};
use super::social_layout as social;
use crate::snapshot::stored;

impl From<Id> for stored::Id {
    fn from(id: Id) -> Self {
        Self(id)
    }
}

macro_rules! same_variants {
    ($old:ty => $new:ident {
        $($variant:ident $({ $($field:ident),+ })? $(($value:ident))?),+ $(,)?
    }) => {
        impl From<$old> for stored::$new {
            fn from(old: $old) -> Self {
                type Old = $old;
                match old {
                    $(Old::$variant $({ $($field),+ })? $(($value))? => {
                        Self::$variant $({ $($field: $field.into()),+ })? $(($value.into()))?
                    })+
                }
            }
        }
    };
}

same_variants!(layout::SteeringModel => SteeringModel { Natural, Paper });
same_variants!(layout::Mover => Operator { Mingle, Host });
same_variants!(layout::Routing => Operator { Mingle, Host });
same_variants!(layout::Gender => Gender { Any, Female, Male });
same_variants!(layout::Presence => Presence { Spectator, BioCrowds, NormalLife });
same_variants!(layout::WallKind => WallKind { Solid, Fence, Unwalkable });
same_variants!(layout::Claim => Claim { Loitering, Goal, Slot });
same_variants!(layout::Progress => Progress { New, Underway, Arrived, Stuck(reason) });
same_variants!(layout::Parked => Parked { Content, Stuck(reason), RefusedByHost });
same_variants!(layout::Area => Area { Box { min, max }, Ring { centre, inner, outer } });
same_variants!(layout::StuckReason => StuckReason {
    NoRoute, OtherFloor, GoalTaken, Crowded, Blocked,
});
same_variants!(layout::Aim => Aim {
    Halt, Stand { claim }, Pass { within }, Gather { radius }, Follow { velocity },
});
same_variants!(layout::Goal => Goal {
    Stay, GoTo { to }, Exit { to, within }, Gather { at, radius }, Wander { area }, Mingle { area },
});

same_variants!(social::UserState => UserState { Idle, Gazing, InGroup, Leaving });
same_variants!(social::Part => Part { Vacant, Held(agent), Doubled(agent) });
same_variants!(social::GazeTarget => GazeTarget { Nothing, Agent(id), User(id), Point(point) });
same_variants!(social::JoinFailure => JoinFailure { Full, Unreachable, GroupRemoved, TooWide });
same_variants!(social::Cue => PlaybackState {
    Stopped, Opening, Between { line, from }, Playing { line, agent, until }, Finished,
});
same_variants!(social::EventKind => EventKind {
    UserState { group, user, state },
    Joined { group, agent },
    Left { group, agent },
    JoinFailed { group, agent, reason },
    LineStarted { group, agent, line },
    LineFinished { group, agent, line },
    LineInterrupted { group, agent, line },
    DialogueFinished { group },
    Preload { group, file },
    Arrived { agent },
    Exited { agent },
    Stuck { agent, reason },
    RouteWanted { agent, to },
    GroupFormed { group },
    GroupEnded { group },
    GroupArrived { group },
    GroupStuck { group, reason },
    NobodySpawned { group },
});

//! The blocks that describe agents.

use mingle::{Control, Gender, Routing, Traits};
use serde::Deserialize;

use super::{Goal, Point, Spread};

/// Declares a block that has every trait as a field, since RON cannot flatten one block into
/// another.
macro_rules! with_traits {
    ($(#[$about:meta])* $name:ident<$number:ty> { $($fields:tt)* }) => {
        $(#[$about])*
        #[derive(Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name {
            $($fields)*
            radius: Option<$number>,
            speed: Option<$number>,
            extraversion: Option<$number>,
            gender: Option<Gender>,
            mass: Option<$number>,
            height: Option<$number>,
            tires: Option<bool>,
            max_acceleration: Option<$number>,
            max_turn_rate: Option<$number>,
            max_strafe_speed: Option<$number>,
            openness: Option<$number>,
            conscientiousness: Option<$number>,
            agreeableness: Option<$number>,
            neuroticism: Option<$number>,
            priority: Option<i32>,
            immovable: Option<bool>,
        }

        impl $name {
            /// `traits`, changed by the fields that are written. `pick` gives each number's value.
            pub(crate) fn traits(
                &self,
                mut traits: Traits,
                mut pick: impl FnMut($number) -> f32,
            ) -> Traits {
                traits.radius = self.radius.map_or(traits.radius, &mut pick);
                traits.speed = self.speed.map_or(traits.speed, &mut pick);
                traits.extraversion = self.extraversion.map_or(traits.extraversion, &mut pick);
                traits.mass = self.mass.map_or(traits.mass, &mut pick);
                traits.height = self.height.map_or(traits.height, &mut pick);
                traits.max_acceleration =
                    self.max_acceleration.map_or(traits.max_acceleration, &mut pick);
                traits.max_turn_rate = self.max_turn_rate.map_or(traits.max_turn_rate, &mut pick);
                traits.max_strafe_speed =
                    self.max_strafe_speed.map_or(traits.max_strafe_speed, &mut pick);
                traits.openness = self.openness.map_or(traits.openness, &mut pick);
                traits.conscientiousness =
                    self.conscientiousness.map_or(traits.conscientiousness, &mut pick);
                traits.agreeableness = self.agreeableness.map_or(traits.agreeableness, &mut pick);
                traits.neuroticism = self.neuroticism.map_or(traits.neuroticism, &mut pick);
                traits.priority = self.priority.unwrap_or(traits.priority);
                traits.immovable = self.immovable.unwrap_or(traits.immovable);
                traits.gender = self.gender.unwrap_or(traits.gender);
                traits.tires = self.tires.unwrap_or(traits.tires);
                traits
            }
        }
    };
}

with_traits! {
    Agent<f32> {
        pub name: String,
        pub at: Point,
        pub facing: Option<f32>,
        pub enter: Option<f64>,
        pub goal: Option<Goal>,
        pub routine: Option<Vec<Goal>>,
        #[serde(default)]
        pub looped: bool,
        #[serde(default)]
        pub control: Control,
        #[serde(default)]
        pub routing: Routing,
    }
}

with_traits! {
    /// A kind of agent that groups can spawn.
    AgentType<f32> {
        pub name: String,
    }
}

with_traits! {
    TraitChanges<f32> {}
}

with_traits! {
    /// Many agents, placed by the scene's seed.
    Crowd<Spread> {
        pub name: String,
        pub count: usize,
        pub place: Region,
        pub facing: Option<Spread>,
        pub enter: Option<f64>,
        pub every: Option<f64>,
        pub goal: Option<Goal>,
        pub routine: Option<Vec<Goal>>,
        #[serde(default)]
        pub looped: bool,
        #[serde(default)]
        pub paths: Paths,
    }
}

with_traits! {
    /// Adds agents while the scene runs.
    Source<Spread> {
        pub name: String,
        pub place: Region,
        pub rate: f32,
        pub until: Option<f64>,
        pub most: Option<u32>,
        #[serde(default)]
        pub party: Vec<u32>,
        pub goal: Option<Goal>,
        pub routine: Option<Vec<Goal>>,
        #[serde(default)]
        pub looped: bool,
        #[serde(default)]
        pub control: Control,
        #[serde(default)]
        pub routing: Routing,
    }
}

/// Where the agents of a crowd or a source start.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename = "Place", deny_unknown_fields)]
pub(crate) enum Region {
    Box { min: Point, max: Point },
    Ring { centre: Point, inner: f64, outer: f64 },
    Circle { centre: Point, radius: f64 },
}

/// How the point of a crowd's goal is shared out among its agents.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub(crate) enum Paths {
    /// All head for the point itself.
    #[default]
    Converging,
    /// Each keeps its offset from the middle of the crowd's place.
    Parallel,
    /// Each takes the opposite offset.
    Crossing,
}

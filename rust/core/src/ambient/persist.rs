//! Converts an agent's ambient state to and from a snapshot's stored types.

use super::roamer::{Roamer, Roaming};
use super::stamina::Stamina;
use super::wander::Wander;
use crate::base::persist::Persist;
use crate::snapshot::stored;

impl Persist for Roamer {
    type Stored = Option<Box<stored::Roaming>>;

    fn store(&self) -> Self::Stored {
        let Self(roaming) = self;
        let Roaming { stamina, wander: Wander { knock, committed_until, home } } =
            roaming.as_deref()?;
        let (stamina, rest) = match *stamina {
            Stamina::Walking { seconds_left } => (seconds_left, None),
            // A resting agent counts passers-by from zero again.
            Stamina::Resting { since, until, passers: _ } => (0.0, Some((since, until))),
        };
        let (knock, committed_until, home) = (knock.store(), *committed_until, *home);
        Some(Box::new(stored::Roaming { stamina, rest, knock, committed_until, home }))
    }

    fn load(stored: Self::Stored) -> Self {
        Self(stored.map(|roaming| {
            let stored::Roaming { stamina, rest, knock, committed_until, home } = *roaming;
            let stamina = match rest {
                None => Stamina::Walking { seconds_left: stamina },
                Some((since, until)) => {
                    Stamina::Resting { since, until, passers: Default::default() }
                }
            };
            let wander = Wander { knock: Persist::load(knock), committed_until, home };
            Box::new(Roaming { stamina, wander })
        }))
    }
}

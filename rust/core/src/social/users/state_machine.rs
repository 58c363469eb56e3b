//! The state machine of one group and one user, as a pure function.
//!
//! A user goes from `Idle` to `Gazing` when near, to `InGroup` when nearer and facing the group, to
//! `Leaving` on moving away, and back to `Idle`. A user who never joins goes from `Gazing` straight
//! back to `Idle`. The thresholds have hysteresis, so a user who hovers at one does not flicker
//! between states. With `rejoin_seconds`, a user who lingers goes from `Leaving` back to `InGroup`.

use super::thresholds::UserThresholds;
use crate::agent::UserState;
use crate::social::state::GroupSettings;

/// What a group sees of a user on one tick.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sighting {
    /// `D`: the user's horizontal distance from the centre, less the ring's radius.
    pub distance: f32,
    pub ring_radius: f32,
    /// Whether the user faces the group.
    pub is_oriented: bool,
    /// False if the group has no members, or the user is on another floor or hidden from them all.
    pub is_noticeable: bool,
    /// The seconds for which the user has been placed to join, while leaving.
    pub lingering: f32,
}

impl Sighting {
    pub(super) fn is_placed_to_join(&self, settings: &GroupSettings) -> bool {
        self.distance < UserThresholds::new(settings, self.ring_radius).join && self.is_oriented
    }
}

/// The state after at most one transition.
pub(super) fn next_state(state: UserState, seen: Sighting, settings: &GroupSettings) -> UserState {
    let Sighting { distance, ring_radius, is_oriented, is_noticeable, lingering } = seen;
    let UserThresholds { notice, forget, leave, leave_facing, .. } =
        UserThresholds::new(settings, ring_radius);
    let is_gone = !is_noticeable || distance > forget;
    let has_left = distance > leave && !is_oriented || distance > leave_facing;
    match state {
        UserState::Idle if is_noticeable && distance < notice => UserState::Gazing,
        UserState::Gazing | UserState::Leaving if is_gone => UserState::Idle,
        UserState::Gazing if seen.is_placed_to_join(settings) => UserState::InGroup,
        UserState::Leaving if settings.rejoin_seconds.is_some_and(|it| lingering >= it) => {
            UserState::InGroup
        }
        UserState::InGroup if has_left || !is_noticeable => UserState::Leaving,
        unchanged => unchanged,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use UserState::{Gazing, Idle, InGroup, Leaving};

    /// With the defaults and a ring of 0.9 m, the thresholds are 1, 2, 2.2, 2.5 and 4.2 m.
    fn after(state: UserState, distance: f32, is_oriented: bool) -> UserState {
        let seen = Sighting {
            distance,
            ring_radius: 0.9,
            is_oriented,
            is_noticeable: true,
            lingering: 0.0,
        };
        next_state(state, seen, &GroupSettings::default())
    }

    #[test]
    fn a_user_is_noticed_below_the_gaze_distance() {
        assert_eq!([after(Idle, 2.199, false), after(Idle, 2.201, true)], [Gazing, Idle]);
        assert_eq!(after(Idle, 0.0, true), Gazing, "one transition a tick");
    }

    #[test]
    fn gazing_ends_a_third_of_a_radius_further_out() {
        assert_eq!([after(Gazing, 2.499, false), after(Gazing, 2.501, true)], [Gazing, Idle]);
    }

    #[test]
    fn joining_needs_nearness_and_orientation() {
        assert_eq!([after(Gazing, 0.999, true), after(Gazing, 1.001, true)], [InGroup, Gazing]);
        assert_eq!(after(Gazing, 0.0, false), Gazing);
    }

    #[test]
    fn leaving_needs_distance_and_a_turned_back() {
        assert_eq!(
            [after(InGroup, 1.999, false), after(InGroup, 2.001, false)],
            [InGroup, Leaving]
        );
        assert_eq!(after(InGroup, 2.001, true), InGroup);
    }

    #[test]
    fn backing_far_off_is_leaving_too() {
        assert_eq!([after(InGroup, 4.199, true), after(InGroup, 4.201, true)], [InGroup, Leaving]);
    }

    #[test]
    fn one_who_leaves_must_go_before_coming_back() {
        assert_eq!([after(Leaving, 2.499, true), after(Leaving, 2.501, true)], [Leaving, Idle]);
        assert_eq!(after(Leaving, 0.0, true), Leaving);
    }

    #[test]
    fn a_user_who_cannot_be_noticed_winds_down() {
        let hidden = Sighting {
            distance: 0.0,
            ring_radius: 0.9,
            is_oriented: true,
            is_noticeable: false,
            lingering: 0.0,
        };
        let states = [Idle, Gazing, InGroup, Leaving]
            .map(|it| next_state(it, hidden, &GroupSettings::default()));
        assert_eq!(states, [Idle, Idle, Leaving, Idle]);
    }

    fn settings() -> impl Strategy<Value = GroupSettings> {
        (0.0_f32..2.0, 0.0_f32..2.0, 0.05_f32..3.0).prop_map(|(variance, more, further)| {
            GroupSettings {
                still_standing_variance: variance,
                join_distance: variance + more,
                gaze_distance: variance + more + further,
                ..GroupSettings::default()
            }
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..Default::default() })]

        #[test]
        fn only_legal_transitions_happen(
            settings in settings(),
            sightings in prop::collection::vec((-1.0_f32..12.0, 0.1_f32..4.0, any::<bool>(), prop::bool::weighted(0.9)), 1..60),
        ) {
            let legal = [(Idle, Gazing), (Gazing, Idle), (Gazing, InGroup), (InGroup, Leaving), (Leaving, Idle)];
            let mut state = Idle;
            for (distance, ring_radius, is_oriented, is_noticeable) in sightings {
                let new = next_state(state, Sighting { distance, ring_radius, is_oriented, is_noticeable, lingering: 0.0 }, &settings);
                prop_assert!(new == state || legal.contains(&(state, new)));
                state = new;
            }
        }

        #[test]
        fn trembling_at_a_boundary_never_revisits_a_state(
            settings in settings(),
            boundary in 0_usize..5,
            start in prop::sample::select(vec![Idle, Gazing, InGroup, Leaving]),
            tremors in prop::collection::vec((-0.02_f32..0.02, any::<bool>()), 50),
        ) {
            let GroupSettings { gaze_distance: gaze, join_distance: join, .. } = settings;
            let drift = join + settings.still_standing_variance;
            let middle = [join, gaze, gaze + 0.3, drift, drift + gaze][boundary];
            let mut states = vec![start];
            for (tremor, is_oriented) in tremors {
                let seen = Sighting { distance: middle + tremor, ring_radius: 0.9, is_oriented, is_noticeable: true, lingering: 0.0 };
                states.push(next_state(*states.last().unwrap(), seen, &settings));
            }
            states.dedup();
            prop_assert!((0..states.len()).all(|at| !states[..at].contains(&states[at])), "{states:?}");
        }
    }
}

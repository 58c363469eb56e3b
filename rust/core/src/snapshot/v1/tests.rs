//! Proves that the stored version 1 files cover the format. `tests/promises` checks their values.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_reflection::{ContainerFormat, Registry, Samples, Tracer, TracerConfig};

use super::layout::{self, State};
use super::social_layout as social;

/// The bytes between the version and the checksum of each stored file.
fn bodies() -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/promises/snapshots");
    let body = |name| {
        let file = fs::read(folder.join(format!("v1-{name}.snapshot"))).unwrap();
        file[12..file.len() - 8].to_vec()
    };
    ["edge", "errands", "groups", "party", "routes"].map(body).into()
}

fn variants(registry: Registry) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (name, format) in registry {
        if let ContainerFormat::Enum(variants) = format {
            names.extend(variants.values().map(|variant| format!("{name}::{}", variant.name)));
        }
    }
    names
}

fn variants_of_the_format() -> BTreeSet<String> {
    let mut tracer = Tracer::new(TracerConfig::default().default_u64_value(1));
    macro_rules! trace {
        ($module:ident: $($name:ident)+) => {
            $(tracer.trace_simple_type::<$module::$name>().unwrap();)+
        };
    }
    trace!(layout: SteeringModel Mover StuckReason Progress Routing Gender Claim Aim Area Goal);
    trace!(layout: Presence WallKind Mode Parked Source Drive);
    trace!(social: Shape UserState Cue Part Tie GazeTarget View JoinFailure EventKind);
    trace!(layout: State);
    variants(tracer.registry().expect("the lists above name every enum that `State` reaches"))
}

#[test]
fn the_stored_files_hold_every_variant_that_a_run_could_save() {
    let mut tracer = Tracer::new(TracerConfig::default());
    for body in bodies() {
        let state: State = postcard::from_bytes(&body).unwrap();
        tracer.trace_value(&mut Samples::new(), &state).unwrap();
    }
    let (all, held) = (variants_of_the_format(), variants(tracer.registry_unchecked()));
    assert_eq!(all.len(), 104);
    // A claim is stored only in an intent, and release 0.1 stated intents with two claims: `Goal`
    // for a goal and `Slot` for a member. Steering derived `Loitering` when needed and never kept it.
    assert_eq!(all.difference(&held).collect::<Vec<_>>(), ["Claim::Loitering"]);
}

#[test]
fn the_layout_accounts_for_every_byte() {
    for body in bodies() {
        let state: State = postcard::from_bytes(&body).unwrap();
        assert!(postcard::to_allocvec(&state).unwrap() == body);
    }
}

//! Calls on places, routines, sources and stimuli.

use std::ptr::null;

use mingle_ffi::*;

use super::agents::{area, goal, traits};
use crate::draw::{Draw, traced};
use crate::host::{Host, ask, call, implies, list};

const ROOM: usize = 1_024;

fn seconds(draw: &mut Draw<'_>) -> MingleTimeRange {
    let low = draw.float(0.1..=2.1);
    if draw.one_in(3) {
        MingleTimeRange::default()
    } else {
        MingleTimeRange { low, high: 2.0 * low }
    }
}

pub(super) fn add(host: &mut Host, draw: &mut Draw<'_>) {
    let mut audience =
        MingleAudience { at: draw.position(), facing: draw.angle(), ..Default::default() };
    draw.vary(&mut audience.radius, 0.5..=3.0);
    draw.vary(&mut audience.arc, 10.0..=360.0);
    let slots = traced(draw.list(4, |draw| MingleSlotDef {
        at: draw.position(),
        facing: draw.angle(),
        posture: MinglePosture(draw.whole(3)),
        ..Default::default()
    }));
    let queue = traced(if draw.one_in(2) { draw.list(3, Draw::position) } else { Vec::new() });
    let mut def = MinglePlaceDef {
        kind: draw.below(2) as u64,
        converses: draw.boolean(),
        seconds: seconds(draw),
        slots: slots.as_ptr(),
        slot_count: slots.len(),
        audience: if slots.is_empty() { traced(&audience) } else { null() },
        queue: queue.as_ptr(),
        queue_point_count: queue.len(),
        ..Default::default()
    };
    draw.vary(&mut def.attracts, 0.0..=1.0);
    let (is_sound, mut place) = (ask!(mingle_check_place_def(&def)), 0);
    implies(call!(host, mingle_add_place(&traced(def), &mut place)), is_sound);
    host.places.note(place);
    for state in list!(host, mingle_get_places(), ROOM) {
        host.groups.note(state.group);
    }
}

pub(super) fn change(host: &mut Host, draw: &mut Draw<'_>) {
    match draw.below(8) {
        0 => _ = call!(host, mingle_remove_place(traced(host.places.draw(draw)))),
        1 => _ = call!(host, mingle_leave_place(traced(host.agents.draw(draw)))),
        2 => _ = call!(host, mingle_remove_routine(traced(host.routines.draw(draw)))),
        3 => _ = call!(host, mingle_remove_source(traced(host.sources.draw(draw)))),
        4 => read(host, draw),
        _ => {
            let def = traced(MingleStimulusDef {
                at: draw.position(),
                radius: draw.float(0.05..=6.0),
                response: MingleResponse(draw.whole(3)),
                seconds: draw.float(0.1..=3.0),
                ..Default::default()
            });
            call!(host, mingle_raise_stimulus(&def));
        }
    }
}

fn read(host: &mut Host, draw: &mut Draw<'_>) {
    let (place, source) = (host.places.draw(draw), host.sources.draw(draw));
    let (mut of_place, mut of_source, mut agents) =
        (Default::default(), Default::default(), [0; ROOM]);
    call!(host, mingle_get_place(place, &mut of_place, size_of::<MinglePlaceState>()));
    call!(host, mingle_get_source(source, &mut of_source, size_of::<MingleSourceState>()));
    call!(host, mingle_get_waiting(place, agents.as_mut_ptr(), ROOM, &mut 0));
    call!(host, mingle_get_routine_step_index(host.agents.draw(draw), &mut 0));
    list!(host, mingle_get_sources(), ROOM);
    list!(host, mingle_get_routines(), ROOM);
    for slot in list!(host, mingle_get_slots(place), ROOM) {
        let mut holder = MingleAgentState::default();
        if slot.holder != 0 {
            assert!(call!(
                host,
                mingle_get_agent(slot.holder, &mut holder, size_of::<MingleAgentState>())
            ));
            assert_eq!(holder.place, place, "a claim has outlived its visit");
        }
    }
}

pub(super) fn add_routine(host: &mut Host, draw: &mut Draw<'_>) {
    let goals = draw.list(4, |draw| goal(host, draw));
    let step = |goal| MingleRoutineStep { goal, seconds: seconds(draw), ..Default::default() };
    let steps: Vec<_> = goals.iter().map(std::ptr::from_ref).map(step).collect();
    let def = MingleRoutineDef {
        looped: draw.boolean(),
        steps: traced(&steps).as_ptr(),
        step_count: steps.len(),
        ..Default::default()
    };
    let mut routine = 0;
    call!(host, mingle_add_routine(&traced(def), &mut routine));
    host.routines.note(routine);
}

/// `most` keeps the world quick to hash.
pub(super) fn add_source(host: &mut Host, draw: &mut Draw<'_>) {
    let ((low, high), goal) = ((traits(draw), traits(draw)), goal(host, draw));
    let party = traced(draw.list(2, |draw| draw.whole(3).wrapping_add(1)));
    let def = traced(MingleSourceDef {
        area: area(draw),
        rate: draw.float(0.5..=8.5),
        until: draw.number(0.0..=20.0),
        most: 1 + draw.below(6) as u32,
        control: MingleControl(draw.one_in(4).into()),
        traits: &low,
        varied_to: if draw.one_in(2) { &high } else { null() },
        goal: &goal,
        party: party.as_ptr(),
        party_size_count: party.len(),
        ..Default::default()
    });
    let mut source = 0;
    call!(host, mingle_add_source(&def, &mut source));
    host.sources.note(source);
}

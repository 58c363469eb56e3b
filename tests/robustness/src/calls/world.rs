//! Calls on time, walls and the world as a whole.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use mingle_ffi::*;

use super::reads::read_everything;
use crate::draw::{Draw, traced};
use crate::host::{Host, call};
use crate::snapshot_parts::durable_only;

pub(super) fn pass_time(host: &mut Host, draw: &mut Draw<'_>) {
    let (frames, dt) = traced((draw.pick(&[1, 1, 2, 8]), draw.number(0.0..=0.32)));
    for _ in 0..frames {
        call!(host, mingle_step(dt, null_mut()));
    }
    if draw.one_in(2) {
        assert!(call!(host, mingle_tick()));
    }
    if draw.one_in(2) {
        read_everything(host);
    }
}

pub(super) fn change_walls(host: &mut Host, draw: &mut Draw<'_>) {
    if draw.one_in(4) {
        call!(host, mingle_remove_wall(traced(host.walls.draw(draw))));
    } else {
        let (kind, points) = traced((MingleWallKind(draw.whole(3)), draw.list(5, Draw::position)));
        let mut wall = 0;
        call!(host, mingle_add_wall(kind, points.as_ptr(), points.len(), &mut wall));
        host.walls.note(wall);
    }
}

pub(super) fn change(host: &mut Host, draw: &mut Draw<'_>) {
    match draw.below(7) {
        0 => call!(host, mingle_set_detail_distance(traced(draw.float(0.0..=8.0)))),
        1 => call!(host, mingle_set_scrolling(traced(draw.boolean()))),
        2 => call!(host, mingle_set_portable_math(traced(draw.boolean()))),
        3 | 4 => call!(host, mingle_set_expression_enabled(traced(draw.boolean()))),
        5 => {
            let (agent, loudness) = traced((host.agents.draw(draw), draw.float(0.0..=1.0)));
            call!(host, mingle_report_loudness(agent, loudness))
        }
        _ => share_work(host, traced(draw.whole(4)), traced(draw.one_in(2))),
    };
}

/// Makes a call with a null pointer, or with a struct that is cut short.
pub(super) fn misuse(host: &mut Host, draw: &mut Draw<'_>) {
    let line = [MingleVec3::default(), draw.position()];
    let cut_short = MingleAgentDef { struct_size: draw.below(56) as u32, ..Default::default() };
    let is_done = match draw.below(6) {
        // A call that has nowhere to put an id must not make the thing.
        0 => call!(host, mingle_add_agent(&MingleAgentDef::default(), null_mut())),
        1 => call!(host, mingle_add_group(&MingleGroupDef::default(), null_mut())),
        2 => call!(host, mingle_add_wall(MingleWallKind::SOLID, line.as_ptr(), 2, null_mut())),
        3 => call!(host, mingle_add_wall(MingleWallKind::SOLID, null(), 2, &mut 0)),
        4 => call!(host, mingle_set_job_system(&MingleJobSystem::default())),
        _ => call!(host, mingle_add_agent(&cut_short, &mut 0)),
    };
    assert!(!is_done, "a call that misuses the ABI was taken");
}

/// A job system that runs its jobs on the caller's thread, the last first.
unsafe extern "C" fn run_backwards(
    _: *mut c_void,
    count: usize,
    job: MingleJobFn,
    job_data: *mut c_void,
) {
    // SAFETY: each job is given its own data, once.
    (0..count).rev().for_each(|index| unsafe { job(job_data, index) });
}

/// Hands the work to a pool of threads, or to a job system.
pub(super) fn share_work(host: &mut Host, workers: u32, is_hosted: bool) -> bool {
    if is_hosted {
        let jobs = MingleJobSystem { workers, run: Some(run_backwards), ..Default::default() };
        call!(host, mingle_set_job_system(&jobs))
    } else {
        call!(host, mingle_set_threads(workers))
    }
}

/// Whatever state the calls have led to, the world must take it back from either part.
pub(super) fn save_and_restore(host: &mut Host) {
    let (before, mut count) = (host.fingerprint(), 0);
    assert!(!call!(host, mingle_save(null_mut(), 0, &mut count)));
    let mut bytes = vec![0; count];
    assert!(call!(host, mingle_save(bytes.as_mut_ptr(), bytes.len(), &mut count)));
    let durable = durable_only(&bytes);
    let is_rebuilt = call!(host, mingle_restore(durable.as_ptr(), durable.len()));
    assert!(is_rebuilt, "a world refused the durable part of its own snapshot");
    assert!(call!(host, mingle_restore(bytes.as_ptr(), count)), "a world refused its own snapshot");
    assert_eq!(host.fingerprint(), before, "a restored world differs from the saved one");
}

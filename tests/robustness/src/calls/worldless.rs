//! Calls that take no world: the papers' equations, and those that fill in defaults.

use mingle_ffi::*;

use crate::draw::{Draw, traced};
use crate::host::{ask, finite};

pub(super) fn ask_one(draw: &mut Draw<'_>) {
    if draw.one_in(4) { fill_in_defaults(draw) } else { work_an_equation(draw) }
}

fn work_an_equation(draw: &mut Draw<'_>) {
    let [a, b, c, bias, extraversion] = traced([(); 5].map(|()| draw.float(0.0..=1.0)));
    let offsets = [MingleVec2 { x: a, y: -b }, MingleVec2 { x: -c, y: b }];
    let (mut result, mut movement) = (0.0, MingleVec2::default());
    match traced(draw.below(6)) {
        0 => ask!(mingle_paper_direction_weight(offsets[0], offsets[1], &mut result)),
        1 => ask!(mingle_paper_most_markers(a, b, &mut result)),
        2 => ask!(mingle_paper_comfort(a, b, &mut result)),
        3 => ask!(mingle_paper_comfort_bias(a, &mut result)),
        4 => ask!(mingle_paper_extraversion_weight(a, bias, extraversion, &mut result)),
        _ => {
            let (goal, markers, count) = (offsets[0], offsets.as_ptr(), draw.below(3));
            ask!(mingle_paper_movement(goal, markers, count, bias, extraversion, &mut movement))
        }
    };
    finite((result, movement));
}

/// Gives each function its struct's own size, which it must take, and then any size.
fn fill_in_defaults(draw: &mut Draw<'_>) {
    let any_size = traced(draw.below(128));
    macro_rules! fill_in {
        ($($function:ident),*) => {$({
            let mut item = Default::default();
            let size = size_of_val(&item);
            assert!(ask!($function(&raw mut item, size)));
            assert!(!ask!($function(&raw mut item, any_size)) || any_size <= size);
            finite(item);
        })*};
    }
    fill_in!(
        mingle_agent_def_init,
        mingle_dialogue_settings_init,
        mingle_goal_init,
        mingle_group_def_init,
        mingle_group_settings_init,
        mingle_group_settings_init_natural,
        mingle_job_system_init,
        mingle_line_init,
        mingle_panorama_def_init,
        mingle_spawn_def_init,
        mingle_traits_init,
        mingle_user_def_init,
        mingle_world_def_init
    );
}

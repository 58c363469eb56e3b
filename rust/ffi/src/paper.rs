//! The published equations of BioCrowds, Normal Life and Extraversion, for study and comparison.

use mingle::glam::Vec2;
use mingle::paper;

use crate::boundary::{Out, guard, input};
use crate::status::{Failure, MingleStatus, Result};
use crate::values::MingleVec2;

/// The equations take any number, and the boundary takes only finite ones.
fn finite(name: &str, value: f32) -> Result<f32> {
    if value.is_finite() {
        return Ok(value);
    }
    let message = format!("{name} must be a finite number, but is {value}");
    Err(Failure::new(MingleStatus::INVALID, message))
}

/// Finite numbers may still be too large for an equation.
fn answer(value: f32) -> Result<f32> {
    finite("the result of these arguments", value)
}

fn finite_offset(name: &str, offset: MingleVec2) -> Result<Vec2> {
    Ok(Vec2::new(finite(name, offset.x)?, finite(name, offset.y)?))
}

/// Gives how much a marker counts toward a goal, from the offsets to each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_paper_direction_weight(
    to_goal: MingleVec2,
    to_marker: MingleVec2,
    weight: *mut f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        guard(|| {
            let (to_goal, to_marker) =
                (finite_offset("to_goal", to_goal)?, finite_offset("to_marker", to_marker)?);
            Out::new("weight", weight)?.set(answer(paper::direction_weight(to_goal, to_marker))?)
        })
    }
}

/// Gives the most markers that an agent can own, from markers to a square metre and its reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_paper_most_markers(
    density: f32,
    radius: f32,
    most: *mut f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        guard(|| {
            let (density, radius) = (finite("density", density)?, finite("radius", radius)?);
            Out::new("most", most)?.set(answer(paper::most_markers(density, radius))?)
        })
    }
}

/// Gives an agent's comfort, from the markers that it owns and the most that it can.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_paper_comfort(
    owned: f32,
    most: f32,
    comfort: *mut f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        guard(|| {
            Out::new("comfort", comfort)?
                .set(answer(paper::comfort(finite("owned", owned)?, finite("most", most)?))?)
        })
    }
}

/// Gives how strongly an agent of this comfort favours its goal over free space.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_paper_comfort_bias(comfort: f32, bias: *mut f32) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        guard(|| {
            Out::new("bias", bias)?.set(answer(paper::comfort_bias(finite("comfort", comfort)?))?)
        })
    }
}

/// Gives a marker's weight once comfort and extraversion have had their say.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_paper_extraversion_weight(
    weight: f32,
    bias: f32,
    extraversion: f32,
    result: *mut f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        guard(|| {
            let (weight, bias) = (finite("weight", weight)?, finite("bias", bias)?);
            let extraversion = finite("extraversion", extraversion)?;
            Out::new("result", result)?.set(answer(paper::extraversion_weight(
                weight,
                bias,
                extraversion,
            ))?)
        })
    }
}

/// Gives an agent's movement vector, from the offsets to its goal and to up to a million markers
/// that it owns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_paper_movement(
    to_goal: MingleVec2,
    markers: *const MingleVec2,
    count: usize,
    bias: f32,
    extraversion: f32,
    movement: *mut MingleVec2,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        guard(|| {
            let to_goal = finite_offset("to_goal", to_goal)?;
            let markers: Vec<Vec2> = input::items("markers", markers, count, 1_000_000)?;
            markers.iter().try_for_each(|&it| finite_offset("markers", it.into()).map(drop))?;
            let (bias, extraversion) =
                (finite("bias", bias)?, finite("extraversion", extraversion)?);
            let Vec2 { x, y } = paper::movement(to_goal, &markers, bias, extraversion);
            Out::new("movement", movement)?.set(Vec2::new(answer(x)?, answer(y)?))
        })
    }
}

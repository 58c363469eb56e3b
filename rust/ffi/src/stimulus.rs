//! Stimuli, which draw agents' attention.

use mingle::{Response, StimulusDef};

use crate::boundary::{Choice, MingleWorld, change, choice, growable, init, input};
use crate::status::{MingleStatus, Result};
use crate::values::MingleVec3;

/// How agents respond to a stimulus, weakest first.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleResponse(pub u32);

impl MingleResponse {
    /// Look at it, and carry on.
    pub const LOOK: MingleResponse = MingleResponse(0);
    /// Stop, and turn to it. An agent that is seated or leaning only looks.
    pub const FACE: MingleResponse = MingleResponse(1);
    /// Hurry out of its range, and wait there.
    pub const FLEE: MingleResponse = MingleResponse(2);
}
choice!(MingleResponse for Response: LOOK = Look, FACE = Face, FLEE = Flee);

/// Something that draws attention, such as a shout, a fight or a blast.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleStimulusDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Default `MINGLE_RESPONSE_LOOK`.
    pub response: MingleResponse,
    /// Where it is, on the floor.
    pub at: MingleVec3,
    /// The agents on its floor within this many metres respond, from 0.05 to 10,000; default 10.
    pub radius: f32,
    /// How long each agent's response lasts, from 0.1; default 3.
    pub seconds: f32,
}
growable!(MingleStimulusDef, from struct_size to seconds);

impl Default for MingleStimulusDef {
    fn default() -> Self {
        let StimulusDef { at, radius, response, seconds, .. } = StimulusDef::at(Default::default());
        let struct_size = size_of::<Self>() as u32;
        Self { struct_size, response: response.into(), at: at.into(), radius, seconds }
    }
}

impl MingleStimulusDef {
    pub(crate) fn read(self) -> Result<StimulusDef> {
        let mut def = StimulusDef::at(self.at.into());
        (def.radius, def.seconds) = (self.radius, self.seconds);
        def.response = self.response.read("response")?;
        Ok(def)
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_stimulus_def_init(
    def: *mut MingleStimulusDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MingleStimulusDef::default) }
}

/// Has each agent that is now in range respond, after a reaction time of its own. It keeps its goal,
/// its group and its slot, and afterwards resumes what it was doing.
///
/// It may be called on every frame: that prolongs the response, and catches those who come by.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_raise_stimulus(
    world: *mut MingleWorld,
    def: *const MingleStimulusDef,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| Ok(world.raise_stimulus(&input::definition("def", def)?.read()?)?))
    }
}

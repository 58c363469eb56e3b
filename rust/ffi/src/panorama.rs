//! Projecting agents into a 360-degree photograph.

use mingle::{Panorama, PanoramaDef, Sprite};

use crate::boundary::{
    Choice, List, MingleWorld, Out, change, change_with_scratch, growable, guard, init, input,
    inspect,
};
use crate::status::{MingleStatus, Result};
use crate::values::{MingleAgentId, MingleBool, MingleVec3};

/// An equirectangular photograph, and where it was taken. It spans 180 degrees from top to bottom,
/// with the horizon in the middle.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MinglePanoramaDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Metres above `camera`, from 0.1 to 100; default 1.6.
    pub camera_height: f32,
    /// The point on the ground below the camera.
    pub camera: MingleVec3,
    /// The direction of the image's left edge, in degrees from +x toward +y; default 0. Columns run
    /// clockwise from there, as seen from above.
    pub heading: f32,
    /// In pixels, from 2 to 65,536; default 4096.
    pub image_width: u32,
    /// In pixels, from 2 to 65,536; default 2048.
    pub image_height: u32,
    /// How many equal azimuthal zones the image is cut into, from 1 to 360; default 5.
    pub zones: u32,
}
growable!(MinglePanoramaDef, from struct_size to zones);

/// Where and how to draw an agent over the photograph. Pixels are the image's.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleSprite {
    /// Whom it shows.
    pub agent: MingleAgentId,
    /// The column of the feet, from the left edge of the image or of the view.
    pub x: f32,
    /// The row of the feet, from the top; always below the horizon.
    pub y: f32,
    /// The body's width, in pixels.
    pub width: f32,
    /// From the feet to the crown, in pixels.
    pub height: f32,
    /// Pixels to a metre of the body's height.
    pub scale: f32,
    /// Metres from the camera, along the ground.
    pub distance: f32,
    /// Which of eight sprites to show: 0 faces the viewer, 2 the viewer's right, 4 away, 6 left.
    pub direction: u32,
    /// The azimuthal zone, counted from the image's left edge.
    pub zone: u32,
    /// Its place in a view's draw order, from 0 for the furthest.
    pub order: u32,
    /// Unused.
    pub padding: u32,
}
growable!(MingleSprite, up to padding);

impl Default for MinglePanoramaDef {
    fn default() -> Self {
        let PanoramaDef {
            camera, camera_height, heading, image_width, image_height, zones, ..
        } = PanoramaDef::default();
        let (struct_size, camera) = (size_of::<Self>() as u32, camera.into());
        Self { struct_size, camera_height, camera, heading, image_width, image_height, zones }
    }
}

impl MinglePanoramaDef {
    pub(crate) fn read(self) -> Result<Panorama> {
        let mut def = PanoramaDef::default();
        (def.camera, def.camera_height) = (self.camera.into(), self.camera_height);
        (def.image_width, def.image_height) = (self.image_width, self.image_height);
        (def.heading, def.zones) = (self.heading, self.zones);
        Ok(Panorama::new(&def)?)
    }
}

impl From<Sprite> for MingleSprite {
    fn from(sprite: Sprite) -> Self {
        let Sprite { agent, x, y, width, height, scale, distance, direction, zone, order, .. } =
            sprite;
        let (agent, direction) = (agent.to_bits(), direction.into());
        Self { agent, x, y, width, height, scale, distance, direction, zone, order, padding: 0 }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_panorama_def_init(
    def: *mut MinglePanoramaDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MinglePanoramaDef::default) }
}

/// Checks every value, as projecting would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_check_panorama_def(def: *const MinglePanoramaDef) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { guard(|| input::definition("def", def)?.read().map(drop)) }
}

/// Says where one agent stands in the whole image. Its `order` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_project_agent(
    world: *const MingleWorld,
    panorama: *const MinglePanoramaDef,
    agent: MingleAgentId,
    sprite: *mut MingleSprite,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let panorama = input::definition("panorama", panorama)?.read()?;
            let agent = world.agent(agent.read("agent")?)?;
            Out::sized("sprite", sprite, item_size)?.set(panorama.project(agent))
        })
    }
}

/// Lists the agents seen in a view `width` pixels wide whose left edge is at column `scroll`,
/// furthest first. `scroll` may be any number: the image repeats without end. An agent on the seam
/// of a view as wide as the image comes twice, once at each side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_view_panorama(
    world: *mut MingleWorld,
    panorama: *const MinglePanoramaDef,
    scroll: f64,
    width: f32,
    sprites: *mut MingleSprite,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change_with_scratch(world, |world, scratch| {
            let list = List::sized(sprites, item_size, capacity, count)?;
            let panorama = input::definition("panorama", panorama)?.read()?;
            panorama.view(world.agents(), scroll, width, &mut scratch.sprites)?;
            list.fill(scratch.sprites.len(), scratch.sprites.iter().copied())
        })
    }
}

/// Reports whether the view of a panorama scrolls. While it does, nobody walks faster than the
/// `scrolling_speed` of `MingleWorldDef`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_scrolling(
    world: *mut MingleWorld,
    is_scrolling: MingleBool,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| is_scrolling.read("is_scrolling").map(|it| world.set_scrolling(it)))
    }
}

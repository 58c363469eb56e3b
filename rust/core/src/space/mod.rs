//! Spatial queries: what the level holds, and which bodies and standing groups are near a point.
//!
//! | Module | Job |
//! |---|---|
//! | `bounds`, `outline` | Boxes, trees of boxes, and polygons in plan |
//! | `ground`, `walls`, `links`, `zones` | The four kinds of thing that a host puts in a level |
//! | `level` | All four together: where a body can stand, walk and see |
//! | `wall_cache` | Faster answers to the commonest of those questions |
//! | `neighbours`, `group_discs` | Bodies, users and standing groups, in grids |

// Each module imports only from those listed above it.
mod bounds;

mod outline;

mod ground;
mod links;

mod walls;

mod zones;

mod level;

mod neighbours;
mod wall_cache;

mod group_discs;

pub(crate) use bounds::Bounds;
pub use ground::GroundDef;
pub(crate) use ground::{CRACK, Face, FaceId};
pub(crate) use group_discs::{GroupDisc, GroupDiscs};
pub(crate) use level::{Change, ChangeIndex, Foothold, Level, SNAP_REACH, Site, Viewpoint};
pub use links::LinkDef;
pub(crate) use links::LinkWay;
pub(crate) use neighbours::{
    Bearing, Crowd, Cylinder, Neighbour, NeighbourFlags, Point, Priority, PriorityClass, Role,
    SearchResults, UserGrid,
};
pub(crate) use wall_cache::{NearWalls, View, WallCache, WallQuery};
pub use walls::WallKind;
pub(crate) use walls::{BORDER_MARGIN, Edge, Girth, Segment, clearance_from};
pub use zones::ZoneDef;
pub(crate) use zones::ZoneRules;

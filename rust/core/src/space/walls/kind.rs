//! The kinds of wall.

use serde::{Deserialize, Serialize};

/// What a wall keeps out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum WallKind {
    /// A thin wall that blocks bodies, markers and sight, from both sides.
    #[default]
    Solid,
    /// The same, but it can be seen across: a railing.
    Fence,
    /// The outline of ground that is not walked on, such as a pond or a table. It can be seen
    /// across, a group can stand round it, and an agent that finds itself on it walks off.
    Unwalkable,
}

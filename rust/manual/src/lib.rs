//! Runs the Rust in the README and the docs as doctests.

#![cfg(doctest)]

#[doc = include_str!("../../../README.md")]
struct Readme;

#[doc = include_str!("../../../docs/snapshots.md")]
struct Snapshots;

#[doc = include_str!("../../../docs/levels.md")]
struct Levels;

#[doc = include_str!("../../../docs/orders.md")]
struct Orders;

#[doc = include_str!("../../../docs/groups.md")]
struct Groups;

#[doc = include_str!("../../../docs/dialogue.md")]
struct Dialogue;

#[doc = include_str!("../../../docs/ambient.md")]
struct Ambient;

#[doc = include_str!("../../../docs/integration.md")]
struct Integration;

#[doc = include_str!("../../../docs/faces.md")]
struct Faces;

#[doc = include_str!("../../../docs/animation.md")]
struct Animation;

//! The world behind the host's pointer, and the fence that keeps panics in.
//!
//! # Safety
//! Each function needs its world to keep the crate's pointer contract.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{OnceLock, RwLock, TryLockError, TryLockResult};

use mingle::{PoseReport, Sprite, World, with_default_float_mode};

use super::input::object;
use super::output::Texts;
use crate::status::{Failure, MingleStatus, Result};

/// Agents, users, groups and the level, and the time that passes among them. A process can have
/// many.
#[derive(Debug)]
pub struct MingleWorld {
    /// Never waited for: it only turns a host's data race or re-entry into an error.
    contents: RwLock<(World, Scratch)>,
    /// The message of the panic that poisoned it.
    poison: OnceLock<String>,
}

// The header lets any thread use a world, and raw pointers hide that from the compiler.
const _: fn(&MingleWorld) -> &(dyn Send + Sync) = |world| world;

/// Memory that outlives a call, so that a steady tick allocates nothing and lent text stays valid.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    pub reports: Vec<PoseReport>,
    pub sprites: Vec<Sprite>,
    pub event_texts: Texts,
    pub line_texts: Texts,
    pub label_texts: Texts,
}

impl MingleWorld {
    pub(crate) fn new(world: World) -> Self {
        Self { contents: RwLock::new((world, Scratch::default())), poison: OnceLock::new() }
    }

    /// Runs a call on a healthy world. The lock is held, so nobody sees a half-changed world
    /// between a panic and its poison.
    fn run(&self, call: impl FnOnce() -> Result) -> Result {
        if let Some(cause) = self.poison.get() {
            let message = format!("this world can only be destroyed, since a call {cause}");
            return Err(Failure::new(MingleStatus::POISONED, message));
        }
        catching(call, |cause| drop(self.poison.set(cause.to_owned())))
    }
}

fn catching(call: impl FnOnce() -> Result, on_panic: impl FnOnce(&str)) -> Result {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let text = formatted.or_else(|| payload.downcast_ref::<&str>().copied());
        let cause = format!("panicked: {}", text.unwrap_or("no message was given"));
        on_panic(&cause);
        Err(Failure::new(MingleStatus::PANIC, format_args!("the call {cause}")))
    })
}

fn locked<Guard>(attempt: TryLockResult<Guard>) -> Result<Guard> {
    match attempt {
        Ok(guard) => Ok(guard),
        Err(TryLockError::Poisoned(poisoned)) => Ok(poisoned.into_inner()),
        Err(TryLockError::WouldBlock) => {
            Err(Failure::new(MingleStatus::BUSY, "another call is using this world"))
        }
    }
}

unsafe fn handle<'call>(world: *const MingleWorld) -> Result<&'call MingleWorld> {
    // SAFETY: the pointer contract.
    unsafe { object("world", world) }
}

/// Runs a call in the default floating-point mode, and turns its error or panic into a status.
pub(crate) fn guard(call: impl FnOnce() -> Result) -> MingleStatus {
    with_default_float_mode(|| catching(call, |_| ()))
        .map_or_else(Failure::publish, |()| MingleStatus::OK)
}

/// Runs a call that only reads a world.
pub(crate) unsafe fn inspect(
    world: *const MingleWorld,
    call: impl FnOnce(&World) -> Result,
) -> MingleStatus {
    guard(|| {
        // SAFETY: the pointer contract.
        let handle = unsafe { handle(world) }?;
        let contents = locked(handle.contents.try_read())?;
        handle.run(|| call(&contents.0))
    })
}

/// Runs a call that changes a world.
pub(crate) unsafe fn change(
    world: *mut MingleWorld,
    call: impl FnOnce(&mut World) -> Result,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change_with_scratch(world, |world, _| call(world)) }
}

pub(crate) unsafe fn change_with_scratch(
    world: *mut MingleWorld,
    call: impl FnOnce(&mut World, &mut Scratch) -> Result,
) -> MingleStatus {
    guard(|| {
        // SAFETY: the pointer contract.
        let handle = unsafe { handle(world) }?;
        let (world, scratch) = &mut *locked(handle.contents.try_write())?;
        handle.run(|| call(world, scratch))
    })
}

/// Frees a world, poisoned or not, if there is one.
pub(crate) unsafe fn destroy(world: *mut MingleWorld) -> MingleStatus {
    if world.is_null() {
        return MingleStatus::OK;
    }
    guard(|| {
        // SAFETY: the world came from `Box::into_raw`, and the lock shows that no call is using it.
        unsafe {
            drop(locked(handle(world)?.contents.try_write())?);
            drop(Box::from_raw(world));
        }
        Ok(())
    })
}

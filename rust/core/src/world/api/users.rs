//! Adding, moving and removing users.

use glam::{DVec3, Vec2};

use crate::agent::VelocityEstimator;
use crate::agent::{Leader, Presence, User, UserDef, check_eye_height};
use crate::base::check;
use crate::base::error::Result;
use crate::base::ids::UserId;
use crate::base::limits;
use crate::social;
use crate::world::{World, goals};

impl World {
    /// Adds a user.
    ///
    /// # Errors
    /// A value is bad, or the world is full.
    pub fn add_user(&mut self, def: &UserDef) -> Result<UserId> {
        def.check()?;
        check::at_most("users", self.state.users.len() + 1, limits::USERS)?;
        let id = self.state.users.insert(User::new(def, self.state.fixed_step.host_time()));
        self.state.events.note_tag(id, def.tag);
        Ok(id)
    }

    /// Removes a user. Its state machines wind down to idle at once, through their usual events.
    ///
    /// # Errors
    /// The id is stale.
    pub fn remove_user(&mut self, user: UserId) -> Result<()> {
        self.state.users.remove(user)?;
        let (society, mut ctx) = self.state.social();
        social::remove_user(society, user, &mut ctx);
        for (follower, _) in self.state.directing.followers.take(Leader::User(user)) {
            goals::lose_leader(&mut self.state, follower);
        }
        self.handle_notices();
        Ok(())
    }

    /// Reports where a user is, and which way it faces, in degrees. Call it before each step.
    ///
    /// # Errors
    /// The id is stale, or a value is bad.
    pub fn move_user(&mut self, user: UserId, position: DVec3, facing: f32) -> Result<()> {
        let user = self.state.users.get_mut(user)?;
        check::position("position", position)?;
        check::finite("facing", facing)?;
        (user.position, user.facing) = (position, facing);
        user.estimator.report(None, self.state.fixed_step.host_time());
        Ok(())
    }

    /// Like [`World::move_user`], but the jump does not count as speed.
    ///
    /// # Errors
    /// The id is stale, or a value is bad.
    pub fn teleport_user(&mut self, user: UserId, position: DVec3, facing: f32) -> Result<()> {
        self.move_user(user, position, facing)?;
        let user = &mut self.state.users[user];
        user.velocity = Vec2::ZERO;
        user.estimator = VelocityEstimator::at_rest(position, self.state.fixed_step.host_time());
        Ok(())
    }

    /// Changes how much room a user takes.
    ///
    /// # Errors
    /// The id is stale.
    pub fn set_user_presence(&mut self, user: UserId, presence: Presence) -> Result<()> {
        self.state.users.get_mut(user)?.presence = presence;
        Ok(())
    }

    /// Changes how far above a user's feet agents look, as when a player crouches.
    ///
    /// # Errors
    /// The id is stale, or the height is not from 0 to 4 metres.
    pub fn set_user_eye_height(&mut self, user: UserId, eye_height: f32) -> Result<()> {
        let user = self.state.users.get_mut(user)?;
        check_eye_height(eye_height)?;
        user.eye_height = eye_height;
        Ok(())
    }

    /// Reports whether a user speaks. The groups that it has joined look at it, and pause their
    /// small talk. Scripted lines play on, unless their dialogue
    /// [pauses for that](crate::Dialogue::pauses_while_user_speaks). A lone agent nearby to whom it
    /// speaks looks at it too, and turns if it must.
    ///
    /// # Errors
    /// The id is stale.
    pub fn set_user_speaking(&mut self, user: UserId, speaking: bool) -> Result<()> {
        self.state.users.get_mut(user)?.speaking = speaking;
        Ok(())
    }

    /// One user.
    ///
    /// # Errors
    /// The id is stale.
    pub fn user(&self, user: UserId) -> Result<&User> {
        self.state.users.get(user)
    }

    /// Every user.
    pub fn users(&self) -> impl Iterator<Item = (UserId, &User)> {
        self.state.users.iter()
    }
}

//! Plays scenes and prints their hashes, so that `cargo xtask targets-check` can compare targets.
//!
//! Each line of input is `MATH BUDGET SCENE SNAPSHOT`, and is answered by `SNAPSHOT HASH...`.
//! Scenes and snapshots are in hexadecimal, and a snapshot in the input may be empty. [`Play`] says
//! what the rest mean.

mod play;
#[cfg(target_family = "wasm")]
mod wasm;

use std::error::Error;
use std::io;

use mingle_scene::Scene;

use crate::play::Play;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    for request in io::stdin().lines() {
        println!("{}", answer(&request?)?);
    }
    Ok(())
}

fn answer(request: &str) -> Result<String> {
    let [math @ ("vector" | "portable"), budget, scene, snapshot] =
        request.split(' ').collect::<Vec<_>>()[..]
    else {
        return Err("a request is MATH BUDGET SCENE SNAPSHOT".into());
    };
    let play = Play {
        scene: Scene::parse(hex::decode(scene)?)?,
        is_portable: math == "portable",
        budget: budget.parse()?,
        snapshot: Some(hex::decode(snapshot)?).filter(|bytes| !bytes.is_empty()),
    };
    let (snapshot, hashes) = play.run()?;
    let hashes: Vec<_> = hashes.iter().map(|hash| format!("{hash:016x}")).collect();
    Ok(format!("{} {}", hex::encode(snapshot), hashes.join(" ")))
}

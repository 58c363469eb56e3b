//! Roles, nods, beats, greetings and the murmuring mouth.

use std::collections::BTreeSet;

use mingle::ConversationRole::{self, Addressee, Listener, Speaker};
use mingle::ExpressionCue::{self, Beat, Farewell, Greeting, Nod};
use mingle::{AgentId, Dialogue, Expression, GazeTarget, Goal, GroupId, Line, World};

use crate::heap;
use crate::setting::*;
use crate::support::{at, stander};

/// Each seed has a tick rate of its own, since the rates must not depend on it.
const RUNS: [(u64, u32); 4] = [(1, 30), (2, 30), (3, 10), (4, 60)];

fn expressive(tick_rate: u32, seed: u64) -> World {
    let mut world = world_at(tick_rate, seed);
    world.set_expression_enabled(true);
    world
}

/// Everybody's body language after each tick.
struct Film {
    frames: Vec<Vec<Expression>>,
    dt: f64,
}

impl Film {
    fn of(world: &mut World, seconds: f64) -> Self {
        Self::directed(world, seconds, |_| ())
    }

    fn directed(world: &mut World, seconds: f64, mut before_tick: impl FnMut(&mut World)) -> Self {
        let dt = 1.0 / f64::from(world.settings().tick_rate);
        let frame = |_| {
            before_tick(world);
            pass(world, dt);
            world.expressions().unwrap().collect()
        };
        Self { frames: (0..(seconds / dt).round() as u64).map(frame).collect(), dt }
    }

    fn all(&self) -> impl Iterator<Item = &Expression> {
        self.frames.iter().flatten()
    }

    /// The first frame of each cue of this kind.
    fn cues(&self, cue: ExpressionCue) -> Vec<Expression> {
        let mut seen = BTreeSet::new();
        let is_new =
            |it: &&Expression| it.cue == cue && seen.insert((it.agent, it.cue_time.to_bits()));
        self.all().filter(is_new).copied().collect()
    }

    fn minutes_as(&self, role: ConversationRole) -> f64 {
        self.all().filter(|it| it.role == role).count() as f64 * self.dt / 60.0
    }

    /// Nods, counted for the role that the agent last had in a turn of which it heard a good part.
    fn nods_as(&self, role: ConversationRole) -> f64 {
        let count = |agent: usize| {
            let (mut last_role, mut last_nod) = (ConversationRole::None, 0.0);
            let counted = self.frames.iter().map(|frame| frame[agent]).filter(|now| {
                last_role = if now.turn_elapsed > 0.7 { now.role } else { last_role };
                now.cue == Nod
                    && std::mem::replace(&mut last_nod, now.cue_time) != now.cue_time
                    && last_role == role
            });
            counted.count() as f64
        };
        (0..self.frames[0].len()).map(count).sum()
    }
}

fn small_talk(run: (u64, u32), size: usize, extraversion: f32, seconds: f64) -> Film {
    let mut world = expressive(run.1, run.0);
    for member in ring_with(&mut world, ORIGIN, size, chatty()).1 {
        world.set_extraversion(member, extraversion).unwrap();
    }
    Film::of(&mut world, seconds)
}

/// A group in which one member has just begun a line.
fn monologue(world: &mut World, size: usize, seconds: Option<f32>) -> (GroupId, AgentId) {
    let (group, _) = ring(world, size);
    world.set_dialogue(group, &Dialogue::of([Line::new("speech.wav", seconds)])).unwrap();
    while world.group(group).unwrap().speaker.is_none() {
        world.tick().unwrap();
    }
    (group, world.group(group).unwrap().speaker.unwrap())
}

#[test]
fn addressees_nod_eleven_times_a_minute_and_other_listeners_six() {
    for run in RUNS {
        let film = small_talk(run, 5, 1.0, 1_200.0);
        let rate = |role| film.nods_as(role) / film.minutes_as(role);
        within("an addressee's nods a minute", rate(Addressee), 9.0..=13.0);
        within("a listener's nods a minute", rate(Listener), 5.0..=7.0);
        let pair = small_talk(run, 2, 1.0, 1_200.0);
        within(
            "nods a minute in a pair",
            pair.nods_as(Addressee) / pair.minutes_as(Addressee),
            9.0..=13.0,
        );
    }
}

#[test]
fn extraverts_beat_sixty_times_a_minute_and_introverts_twenty_four() {
    for run in RUNS {
        let mut strengths = Vec::new();
        for (extraversion, wanted) in [(0.0, 24.0), (0.5, 42.0), (1.0, 60.0)] {
            let film = small_talk(run, 3, extraversion, 600.0);
            let beats = film.cues(Beat);
            let rate = beats.len() as f64 / film.minutes_as(Speaker);
            within(&format!("beats a minute at {extraversion}"), rate, 0.9 * wanted..=1.1 * wanted);
            assert!(beats.iter().all(|beat| beat.role == Speaker));
            strengths.push(median(beats.iter().map(|beat| beat.cue_strength.into())));
        }
        within(
            "an introvert's beats against an extravert's",
            strengths[0] / strengths[2],
            0.4..=0.6,
        );
    }
}

#[test]
fn listeners_never_all_nod_together() {
    for (run, size) in RUNS.into_iter().zip([3, 4, 3, 3]) {
        let film = small_talk(run, size, 1.0, 900.0);
        for frame in &film.frames {
            let mut listeners =
                frame.iter().filter(|it| matches!(it.role, Addressee | Listener)).peekable();
            assert!(listeners.peek().is_none() || listeners.any(|it| it.nod == 0.0), "{frame:?}");
        }
        let starts: BTreeSet<_> = film.cues(Nod).iter().map(|nod| nod.cue_time.to_bits()).collect();
        assert!(starts.len() > 100 && starts.len() == film.cues(Nod).len());
    }
}

#[test]
fn each_dip_of_a_nod_is_smaller_than_the_last_at_any_frame_rate() {
    let mut world = expressive(10, 5);
    let listener = ring_with(&mut world, ORIGIN, 2, chatty()).1[0];
    let frame = |_| {
        world.step(1.0 / 240.0).unwrap();
        f64::from(-world.expression(listener).unwrap().nod)
    };
    let depths: Vec<_> = (0..240 * 300).map(frame).collect();
    within(
        "the fastest nod, in degrees a frame",
        most(depths.windows(2).map(|it| (it[1] - it[0]).abs())),
        0.1..=0.5,
    );
    let nods: Vec<_> = depths.chunk_by(|a, b| a + b > 0.0).filter(|nod| nod.len() > 1).collect();
    assert!(nods.len() > 15);
    for nod in nods {
        let dips: Vec<_> =
            nod.windows(3).filter(|it| it[0] < it[1] && it[1] >= it[2]).map(|it| it[1]).collect();
        assert!(
            dips.len() >= 2 && dips[0] <= 9.0 && dips.is_sorted_by(|a, b| *b < 0.75 * a),
            "{dips:?}"
        );
        let hertz = dips.len() as f64 * 240.0 / nod.len() as f64;
        assert!((2.5..=3.9).contains(&hertz), "{hertz}");
    }
}

#[test]
fn roles_and_times_follow_the_turn() {
    let mut world = expressive(30, 1);
    let (group, members) = ring(&mut world, 3);
    world.set_dialogue(group, &script("AA", 2, false)).unwrap();
    let film = Film::of(&mut world, 6.0);
    let first =
        film.frames.iter().position(|frame| frame[0].role != ConversationRole::None).unwrap();
    let with =
        |role, frame: usize| film.frames[first + frame].iter().find(|it| it.role == role).unwrap();
    assert_eq!(with(Addressee, 15).agent, with(Speaker, 80).agent);
    for role in [Speaker, Addressee, Listener] {
        assert_eq!((with(role, 15).turn_elapsed, with(role, 15).turn_remaining), (0.5, Some(1.5)));
    }
    for member in members {
        let after = world.expression(member).unwrap();
        assert_eq!(
            (after.role, after.turn_remaining, after.mouth_open),
            (ConversationRole::None, None, 0.0)
        );
    }

    let (_, speaker) = monologue(&mut world, 2, None);
    assert_eq!(world.expression(speaker).unwrap().turn_remaining, None);
    world.leave_group(speaker).unwrap();
    pass(&mut world, 0.2);
    assert!(
        world
            .expressions()
            .unwrap()
            .all(|it| it.role == ConversationRole::None && it.mouth_open == 0.0)
    );
}

#[test]
fn members_listen_and_nod_to_a_user() {
    let mut world = expressive(30, 1);
    let (group, _) = ring_with(&mut world, ORIGIN, 3, chatty());
    let user = visitor(&mut world, group, 0.3);
    world.set_user_speaking(user, true).unwrap();
    pass(&mut world, 3.0);
    let film = Film::of(&mut world, 300.0);
    assert!(
        film.all()
            .all(|it| it.role == Listener && it.turn_remaining.is_none() && it.mouth_open == 0.0)
    );
    within(
        "nods a minute to a user",
        film.cues(Nod).len() as f64 / film.minutes_as(Listener),
        4.5..=7.5,
    );
}

#[test]
fn a_speaker_murmurs_in_syllables_and_listeners_nod_in_its_pauses() {
    let mut world = expressive(60, 1);
    let (_, speaker) = monologue(&mut world, 4, Some(200.0));
    let start = world.time();
    let film = Film::of(&mut world, 190.0);
    assert!(film.all().all(|it| it.agent == speaker || it.mouth_open == 0.0));
    let mouth: Vec<_> =
        film.all().filter(|it| it.agent == speaker).map(|it| it.mouth_open).collect();
    let syllables = mouth.windows(3).filter(|it| it[0] < it[1] && it[1] >= it[2] && it[1] > 0.1);
    within("syllables a second, with pauses", syllables.count() as f64 / 190.0, 3.2..=4.4);
    for nod in film.cues(Nod) {
        let frame = ((nod.cue_time - start) / film.dt) as usize;
        let around = &mouth[frame.saturating_sub(65)..(frame + 15).min(mouth.len())];
        assert!(around.windows(12).any(|it| it == [0.0; 12]), "no pause before {nod:?}");
    }
}

#[test]
fn with_loudness_beats_fall_on_its_peaks_and_nods_in_its_pauses() {
    // Each 4 s have a syllable every 0.2 s, with stresses at 0.5, 1.5 and 2.5 s, and then 1 s of pause.
    let loudness = |time: f64| {
        let (syllable, within) = ((time % 4.0 * 5.0) as u32, (time * 5.0).fract());
        let size = if syllable >= 15 {
            0.0
        } else if syllable % 5 == 2 {
            1.0
        } else {
            0.4
        };
        size * (1.0 - 1.2 * (within - 0.5).abs())
    };
    for (seed, volume) in [(1, 1.0), (2, 0.05), (3, 0.3)] {
        let mut world = expressive(30, seed);
        let (_, speaker) = monologue(&mut world, 4, Some(200.0));
        let start = world.time();
        let mut report = |world: &mut World| {
            let level = volume * loudness(world.time() - start);
            world.report_loudness(speaker, level as f32).unwrap();
        };
        Film::directed(&mut world, 4.0, &mut report);
        let film = Film::directed(&mut world, 120.0, &mut report);
        let places = |cue| film.cues(cue).into_iter().map(|it| (it.cue_time - start) % 4.0);
        assert_eq!(places(Beat).count(), 90);
        assert!(places(Beat).all(|it| (0.5..0.6).contains(&it.fract())));
        assert!(places(Nod).count() > 12 && places(Nod).all(|it| !(0.3..3.2).contains(&it)));
        let mouth = |frame: usize| film.frames[frame].iter().map(|it| it.mouth_open).sum::<f32>();
        assert!(mouth(17) > 0.5 && mouth(105) < 0.01, "{} and {}", mouth(17), mouth(105));

        let unreported = Film::of(&mut world, 20.0);
        assert!(unreported.cues(Beat).len() > 14, "the natural rate did not return");
    }
}

#[test]
fn members_greet_whoever_joins_and_take_leave_of_whoever_goes() {
    for (seed, tick_rate) in RUNS {
        let mut world = expressive(tick_rate, seed);
        let (group, members) = ring(&mut world, 3);
        let guest = stander(&mut world, at(5.0, 0.0));
        assert_eq!(Film::of(&mut world, 3.0).cues(Greeting), []);

        let check = |world: &mut World, cue, target: GazeTarget| {
            let cues = Film::of(world, 10.0).cues(cue);
            let (own, answers): (Vec<_>, Vec<_>) =
                cues.into_iter().partition(|it: &Expression| GazeTarget::Agent(it.agent) == target);
            assert_eq!(own.len(), usize::from(matches!(target, GazeTarget::Agent(_))));
            assert!(
                own.iter()
                    .all(|it| members.iter().any(|&to| it.cue_target == GazeTarget::Agent(to)))
            );
            assert!(
                (1..=3).contains(&answers.len())
                    && answers.iter().all(|it| it.cue_target == target)
            );
        };
        world.join_group(guest, group).unwrap();
        check(&mut world, Greeting, GazeTarget::Agent(guest));
        // The host takes the event before any tick could see it.
        world.leave_group(guest).unwrap();
        world.drain_events().for_each(drop);
        check(&mut world, Farewell, GazeTarget::Agent(guest));
        world.remove_agent(guest).unwrap();

        let user = visitor(&mut world, group, 0.3);
        check(&mut world, Greeting, GazeTarget::User(user));
        world.move_user(user, at(3.5, 0.0), 0.0).unwrap();
        check(&mut world, Farewell, GazeTarget::User(user));
    }
}

#[test]
fn a_member_who_takes_anothers_place_between_ticks_is_greeted() {
    for (seed, tick_rate) in RUNS {
        let mut world = expressive(tick_rate, seed);
        let (group, members) = ring(&mut world, 3);
        let guest = stander(&mut world, at(2.0, 0.0));
        Film::of(&mut world, 3.0);
        world.remove_agent(members[0]).unwrap();
        world.add_member(guest, group).unwrap();
        assert!(Film::of(&mut world, 0.3).cues(Greeting).iter().any(|it| it.agent == guest));
    }
}

fn party(seed: u64) -> World {
    let mut world = world_at(30, seed);
    for index in 0..16 {
        let start = at(f64::from(index % 4), f64::from(index / 4)) * 3.0 + at(1.0, 1.0);
        roamer(&mut world, start, Goal::Mingle { area: square(12.0) });
    }
    world
}

#[test]
fn minglers_greet_and_part_and_nothing_else_changes() {
    let (mut plain, mut world) = (party(1), party(1));
    world.set_expression_enabled(true);
    let film = Film::directed(&mut world, 180.0, |world| {
        assert!(world.agents().eq(plain.agents()));
        pass(&mut plain, 1.0 / 30.0);
    });
    assert!(film.cues(Greeting).len() > 16 && film.cues(Farewell).len() > 8);
    world.set_expression_enabled(false);
    assert_eq!(world.state_hash(), plain.state_hash());
}

#[test]
fn a_snapshot_keeps_motions_that_are_under_way() {
    let (mut world, mut copy) = (party(2), world_at(30, 0));
    world.set_expression_enabled(true);
    for _ in 0..6 {
        copy.restore(&world.save()).unwrap();
        assert!(Film::of(&mut copy, 10.0).frames == Film::of(&mut world, 10.0).frames);
    }
}

#[test]
fn it_takes_memory_only_while_it_is_on_and_a_steady_tick_allocates_nothing() {
    let mut world = world_at(30, 1);
    ring_with(&mut world, ORIGIN, 6, chatty());
    pass(&mut world, 30.0);
    let bytes = heap::live_bytes();
    world.set_expression_enabled(true);
    pass(&mut world, 1.0);
    let allocations = heap::allocations();
    pass(&mut world, 60.0);
    assert_eq!(world.expressions().unwrap().count() + world.trajectories().count(), 12);
    assert!(heap::allocations() == allocations && heap::live_bytes() > bytes);
    world.set_expression_enabled(false);
    assert_eq!(heap::live_bytes(), bytes);
}

#[test]
fn bad_calls_are_refused() {
    let mut world = world_at(30, 1);
    let agent = stander(&mut world, ORIGIN);
    let refusal = world.expression(agent).unwrap_err().to_string();
    assert!(
        refusal.contains("set_expression_enabled") && world.report_loudness(agent, 0.5).is_err()
    );
    world.set_expression_enabled(true);
    let refusal = world.report_loudness(agent, f32::NAN).unwrap_err().to_string();
    assert_eq!(refusal, "loudness must be from 0 to 1, but is NaN");
    world.remove_agent(agent).unwrap();
    assert!(world.expression(agent).is_err() && world.trajectory(agent).is_err());
}

//! Giving groups lines, and directing who speaks.

use std::ffi::c_char;

use mingle::{Addressee, AgentId, Dialogue, Line, limits};

use crate::agent_def::MingleGender;
use crate::boundary::{
    Choice, List, MingleWorld, Out, Texts, change, change_with_scratch, growable, guard, init,
    input, inspect,
};
use crate::status::{Failure, MingleStatus, Result};
use crate::values::{MingleAgentId, MingleBool, MingleGroupId, MingleUserId, unless_zero};

/// One speaker's turn. Mingle never opens the files: it only hands their names back to the host.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleLine {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// The voice that suits the line; default `MINGLE_GENDER_ANY`.
    pub gender: MingleGender,
    /// Its length, from 0.01 to 3600. With 0, the default, it lasts until `mingle_finish_line`, or
    /// for 60 seconds.
    pub seconds: f32,
    /// Unused.
    pub padding: u32,
    /// The sound; default empty.
    pub audio: *const c_char,
    /// The face animation; default empty.
    pub animation: *const c_char,
    /// Whether a line without `seconds` has a sound whose end the host will report. It then waits for
    /// `mingle_finish_line` for an hour, and not for 60 seconds. Default false.
    pub ends_with_sound: MingleBool,
    /// Seconds of silence after it, on top of the usual 0.2, from 0, the default, to 3600.
    pub pause: f32,
    /// Who speaks it. The line waits while that agent walks to the ring, and another member stands in
    /// if the agent is not coming. With 0, the default, the line is cast.
    pub speaker: MingleAgentId,
    /// The member whom the speaker mostly looks at. With 0, the default, it addresses everyone.
    pub addressee: MingleAgentId,
    /// A user to address in place of a member, or 0, the default.
    pub addressed_user: MingleUserId,
}
growable!(MingleLine, from struct_size to animation);

/// How a group speaks its lines. Line `i` goes to speaker `i % speakers`, unless it names its own.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleDialogueSettings {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// How many members are cast, 1 to 32, and no more than there are members or lines; default 2.
    pub speakers: u32,
    /// Whether it starts without `mingle_start_dialogue`; default true.
    pub start: MingleBool,
    /// Whether the first line follows the last; default false.
    pub looped: MingleBool,
    /// Whether it pauses while a joined user speaks; default false.
    pub pauses_while_user_speaks: MingleBool,
    /// Whether it pauses when the last joined user leaves, until a user joins; default false.
    pub pauses_when_user_leaves: MingleBool,
}
growable!(MingleDialogueSettings, from struct_size to looped);

impl Default for MingleLine {
    fn default() -> Self {
        Self::lent(&Line::default(), &mut Texts::default())
    }
}

impl MingleLine {
    fn lent(line: &Line, texts: &mut Texts) -> Self {
        let (addressee, addressed_user) = match line.addressee {
            Addressee::Agent(agent) => (agent.to_bits(), 0),
            Addressee::User(user) => (0, user.to_bits()),
            Addressee::Everyone | _ => (0, 0),
        };
        Self {
            struct_size: size_of::<Self>() as u32,
            gender: line.gender.into(),
            seconds: line.seconds.unwrap_or(0.0),
            padding: 0,
            audio: texts.lend(&line.audio),
            animation: texts.lend(&line.animation),
            ends_with_sound: line.ends_with_sound.into(),
            pause: line.pause,
            speaker: line.speaker.map_or(0, AgentId::to_bits),
            addressee,
            addressed_user,
        }
    }

    /// Its pointers must keep the pointer contract.
    unsafe fn read(self) -> Result<Line> {
        // SAFETY: the pointer contract.
        let (audio, animation) = unsafe {
            (input::text("audio", self.audio)?, input::text("animation", self.animation)?)
        };
        let mut line = Line::new(audio, unless_zero(self.seconds));
        line.animation = animation;
        line.gender = self.gender.read("gender")?;
        line.ends_with_sound = self.ends_with_sound.read("ends_with_sound")?;
        line.pause = self.pause;
        line.speaker = (self.speaker != 0).then(|| self.speaker.read("speaker")).transpose()?;
        line.addressee = match (self.addressee, self.addressed_user) {
            (0, 0) => Addressee::Everyone,
            (agent, 0) => Addressee::Agent(agent.read("addressee")?),
            (0, user) => Addressee::User(user.read("addressed_user")?),
            _ => {
                return Err(Failure::new(
                    MingleStatus::INVALID,
                    "addressed_user must be 0 if addressee is not",
                ));
            }
        };
        Ok(line)
    }
}

impl From<&Dialogue> for MingleDialogueSettings {
    fn from(dialogue: &Dialogue) -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            speakers: dialogue.speakers as u32,
            start: dialogue.start.into(),
            looped: dialogue.looped.into(),
            pauses_while_user_speaks: dialogue.pauses_while_user_speaks.into(),
            pauses_when_user_leaves: dialogue.pauses_when_user_leaves.into(),
        }
    }
}

impl Default for MingleDialogueSettings {
    fn default() -> Self {
        Self::from(&Dialogue::default())
    }
}

pub(crate) unsafe fn read_dialogue(
    settings: *const MingleDialogueSettings,
    lines: *const MingleLine,
    count: usize,
) -> Result<Dialogue> {
    let mut dialogue = Dialogue::default();
    // SAFETY: the pointer contract.
    let settings = unsafe {
        for line in input::definitions("lines", lines, count, limits::LINES)? {
            dialogue.lines.push(line.read()?);
        }
        input::definition_or_default(settings)?
    };
    dialogue.speakers = settings.speakers as usize;
    dialogue.start = settings.start.read("start")?;
    dialogue.looped = settings.looped.read("looped")?;
    dialogue.pauses_while_user_speaks =
        settings.pauses_while_user_speaks.read("pauses_while_user_speaks")?;
    dialogue.pauses_when_user_leaves =
        settings.pauses_when_user_leaves.read("pauses_when_user_leaves")?;
    Ok(dialogue)
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_line_init(line: *mut MingleLine, item_size: usize) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(line, item_size, MingleLine::default) }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_dialogue_settings_init(
    settings: *mut MingleDialogueSettings,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(settings, item_size, MingleDialogueSettings::default) }
}

/// Checks every value, as `mingle_set_dialogue` would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_check_dialogue(
    settings: *const MingleDialogueSettings,
    lines: *const MingleLine,
    count: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { guard(|| Ok(read_dialogue(settings, lines, count)?.check()?)) }
}

/// Gives a group a dialogue in place of any other, whose line is interrupted; with no lines it has
/// none. `settings` may be null, for the defaults. Each file that the old dialogue did not have is
/// announced by `MINGLE_EVENT_KIND_PRELOAD`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_dialogue(
    world: *mut MingleWorld,
    group: MingleGroupId,
    settings: *const MingleDialogueSettings,
    lines: *const MingleLine,
    count: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            Ok(world.set_dialogue(group.read("group")?, &read_dialogue(settings, lines, count)?)?)
        })
    }
}

/// Reads the settings of a group's dialogue.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_dialogue_settings(
    world: *const MingleWorld,
    group: MingleGroupId,
    settings: *mut MingleDialogueSettings,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let dialogue = world.dialogue(group.read("group")?)?;
            Out::sized("settings", settings, item_size)?.set(dialogue)
        })
    }
}

/// Lists a group's lines. Their text is valid until this call next succeeds on the world, or the
/// world is destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_lines(
    world: *mut MingleWorld,
    group: MingleGroupId,
    lines: *mut MingleLine,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change_with_scratch(world, |world, scratch| {
            let script = &world.dialogue(group.read("group")?)?.lines;
            List::sized(lines, item_size, capacity, count)?.fill_lending(
                script.iter(),
                &mut scratch.line_texts,
                MingleLine::lent,
            )
        })
    }
}

/// Starts a group's dialogue from its first line, with a new cast. This does nothing if it has
/// started already, or has no lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_start_dialogue(
    world: *mut MingleWorld,
    group: MingleGroupId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.start_dialogue(group.read("group")?)?)) }
}

/// Starts a group's dialogue at a line, counted from 0. A dialogue that is running jumps there with
/// the cast that it has, and stays paused if it is. If it is at that line, nothing changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_start_dialogue_at(
    world: *mut MingleWorld,
    group: MingleGroupId,
    line: u32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.start_dialogue_at(group.read("group")?, line)?)) }
}

/// Pauses a group's dialogue, which keeps its place and its cast. A line that this cuts off will
/// start again. A dialogue that is not running stays as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_pause_dialogue(
    world: *mut MingleWorld,
    group: MingleGroupId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.pause_dialogue(group.read("group")?)?)) }
}

/// Lets a dialogue go on that the host has paused, or that waits for a user who has left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_resume_dialogue(
    world: *mut MingleWorld,
    group: MingleGroupId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.resume_dialogue(group.read("group")?)?)) }
}

/// Marks a member as speaking, for a dialogue system of the host's own. It has the turn until it is
/// unmarked or another member is marked, and the group listens. Meanwhile small talk and the group's
/// dialogue pause. An agent that is in no group cannot be marked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_agent_speaking(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    speaking: MingleBool,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            Ok(world.set_agent_speaking(agent.read("agent")?, speaking.read("speaking")?)?)
        })
    }
}

/// Stops a group's dialogue, and interrupts its line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_stop_dialogue(
    world: *mut MingleWorld,
    group: MingleGroupId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.stop_dialogue(group.read("group")?)?)) }
}

/// Reports that the sound of `line` has ended. If another line or none is playing, this does
/// nothing, because engines also report the end of a sound that was cut off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_finish_line(
    world: *mut MingleWorld,
    group: MingleGroupId,
    line: u32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.finish_line(group.read("group")?, line)?)) }
}

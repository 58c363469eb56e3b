//! The blocks that describe groups and their dialogue.

use mingle::{Gender, GroupSettings};
use serde::Deserialize;

use super::Point;
use crate::error::{Checked, Fault, each};
use crate::spelling::stray_escape;

#[derive(Debug, Clone, Copy, Deserialize)]
enum Preset {
    Default,
    Natural,
}

impl Preset {
    /// A preset is a way of standing, and leaves the other settings alone.
    fn apply(self, settings: &mut GroupSettings) {
        let model = match self {
            Self::Default => GroupSettings::default(),
            Self::Natural => GroupSettings::natural(),
        };
        settings.conversation_distance = model.conversation_distance;
        settings.irregularity = model.irregularity;
    }
}

/// Declares a block that has a preset and every group setting as fields.
macro_rules! with_settings {
    ($name:ident { $($fields:tt)* }) => {
        with_settings! {
            $name { $($fields)* }
            conversation_distance: f32, gaze_distance: f32, join_distance: f32,
            still_standing_variance: f32, to_group_threshold: f32, irregularity: f32,
            opens_for_users: bool, small_talk: bool, welcomes_minglers: bool,
            gaze_at_speaker: f32, gaze_at_listeners: f32, gaze_at_user: f32,
            rejoin_seconds: Option<f32>, announces_turns: bool
        }
    };
    ($name:ident { $($fields:tt)* } $($setting:ident: $kind:ty),+) => {
        #[derive(Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name {
            $($fields)*
            preset: Option<Preset>,
            $($setting: Option<$kind>,)+
        }

        impl $name {
            /// `settings`, changed by the preset and then by the fields that are written.
            pub(crate) fn settings(&self, mut settings: GroupSettings) -> GroupSettings {
                if let Some(preset) = self.preset {
                    preset.apply(&mut settings);
                }
                $(settings.$setting = self.$setting.unwrap_or(settings.$setting);)+
                settings
            }
        }
    };
}

with_settings! {
    Group {
        pub name: String,
        pub at: Point,
        #[serde(default)]
        pub members: Vec<String>,
        pub spawn: Option<Spawn>,
        pub dialogue: Option<Dialogue>,
    }
}

with_settings! {
    SettingChanges {}
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spawn {
    size: Option<usize>,
    pub types: Option<Vec<String>>,
}

impl Spawn {
    pub(crate) fn size(&self) -> usize {
        self.size.unwrap_or(3)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dialogue {
    start: Option<bool>,
    speakers: Option<usize>,
    looped: Option<bool>,
    #[serde(default)]
    pauses_while_user_speaks: bool,
    #[serde(default)]
    pauses_when_user_leaves: bool,
    #[serde(default)]
    pub lines: Vec<Line>,
}

impl Dialogue {
    /// The lines have no speakers or addressees yet, since those have no ids before the scene plays.
    pub(crate) fn checked(&self) -> Checked<mingle::Dialogue> {
        let mut dialogue = mingle::Dialogue::of(each("lines", &self.lines, Line::checked)?);
        dialogue.start = self.start.unwrap_or(dialogue.start);
        dialogue.speakers = self.speakers.unwrap_or(dialogue.speakers);
        dialogue.looped = self.looped.unwrap_or(dialogue.looped);
        dialogue.pauses_while_user_speaks = self.pauses_while_user_speaks;
        dialogue.pauses_when_user_leaves = self.pauses_when_user_leaves;
        dialogue.check()?;
        Ok(dialogue)
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Line {
    audio: String,
    animation: String,
    gender: Gender,
    seconds: Option<f32>,
    ends_with_sound: bool,
    pause: f32,
    pub speaker: Option<String>,
    /// The name of an agent or of a user.
    pub addressee: Option<String>,
}

impl Line {
    fn checked(&self) -> Checked<mingle::Line> {
        for (field, file) in [("audio", &self.audio), ("animation", &self.animation)] {
            if let Some(problem) = stray_escape(file) {
                return Err(Fault::of(field, problem));
            }
        }
        let mut line = mingle::Line::new(&self.audio, self.seconds);
        line.animation.clone_from(&self.animation);
        line.gender = self.gender;
        line.ends_with_sound = self.ends_with_sound;
        line.pause = self.pause;
        line.check()?;
        Ok(line)
    }
}

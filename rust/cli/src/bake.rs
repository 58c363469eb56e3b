//! The `bake` subcommand: from a level's geometry to a navigation mesh.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use mingle_level::{BakeSettings, Baked, Error, ErrorKind, ReadOptions, Up};

use crate::failure::{Failure, Outcome};
use crate::outputs::{Output, check_distinct, is_stdout, is_stream};
use crate::terminal::{Voice, count, harmless};

#[derive(Args)]
#[command(allow_negative_numbers = true, after_help = "An output named - goes to standard output.")]
pub(crate) struct Bake {
    /// The level's geometry, as an .obj, .gltf or .glb file
    #[arg(value_name = "LEVEL")]
    level: PathBuf,
    /// Where to write the navigation mesh, in metres and with the level's up axis
    #[arg(long, value_name = "NAVMESH.obj")]
    out: PathBuf,
    /// The axis that points up in the level
    #[arg(long, value_name = "AXIS", default_value = "y", ignore_case = true)]
    up: Axis,
    /// The metres in one of the level's units
    #[arg(long, value_name = "FACTOR", default_value_t = ReadOptions::default().scale)]
    scale: f64,
    /// The highest step that can be climbed
    #[arg(long, value_name = "METRES", default_value_t = BakeSettings::default().step)]
    step: f32,
    /// The steepest slope that can be walked
    #[arg(long, value_name = "DEGREES", default_value_t = BakeSettings::default().slope)]
    slope: f32,
    /// The lowest ceiling that can be walked under
    #[arg(long, value_name = "METRES", default_value_t = BakeSettings::default().headroom)]
    headroom: f32,
    /// The side of a cell in plan; smaller cells find narrower gaps, and take longer
    #[arg(long, value_name = "METRES", default_value_t = BakeSettings::default().cell_size)]
    cell_size: f32,
    /// How far to keep the mesh's edges from walls and drops, rounded up to one or more cells
    #[arg(long, value_name = "METRES", default_value_t = BakeSettings::default().inset)]
    inset: f32,
}

#[derive(Clone, Copy, ValueEnum)]
enum Axis {
    Y,
    Z,
}

impl Bake {
    fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.scale = self.scale;
        options.up = match self.up {
            Axis::Y => Up::Y,
            Axis::Z => Up::Z,
        };
        options
    }

    fn settings(&self) -> BakeSettings {
        let mut settings = BakeSettings::default();
        settings.step = self.step;
        settings.slope = self.slope;
        settings.headroom = self.headroom;
        settings.cell_size = self.cell_size;
        settings.inset = self.inset;
        settings
    }

    fn check_output(&self) -> Outcome {
        check_distinct(&[("the level", Some(&self.level)), ("--out", Some(&self.out))])?;
        // Such a name would mislead a reader, and may be that of the level's own buffer.
        let extension = self.out.extension().unwrap_or_default();
        if ["gltf", "glb", "bin"].iter().any(|it| extension.eq_ignore_ascii_case(it)) {
            let out = self.out.display();
            return Err(Failure::refused(format!("--out writes OBJ, so it cannot be named {out}")));
        }
        // A bake can take minutes, so a bad output is refused first. The draft is not kept, since
        // an interrupt would leave it behind. A pipe is opened only once, or its reader would stop.
        if !is_stream(&self.out) {
            Output::open(&self.out)?;
        }
        Ok(())
    }

    fn blame_level(&self, error: &Error) -> Failure {
        let message = format!("{}: {error}", self.level.display());
        match error.kind() {
            ErrorKind::Internal => anyhow::Error::msg(message).into(),
            _ => Failure::refused(message),
        }
    }
}

pub(crate) fn run(options: &Bake) -> Outcome {
    let (reading, settings) = (options.read_options(), options.settings());
    settings.check().map_err(Failure::refused)?;
    options.check_output()?;
    let level = mingle_level::read(&options.level, &reading)
        .map_err(|error| Failure::refused(harmless(error)))?;
    let baked = level.triangles().and_then(|triangles| mingle_level::bake(&triangles, &settings));
    let Baked { mesh, inset, .. } = baked.map_err(|error| options.blame_level(&error))?;

    let up = if reading.up == Up::Y { String::new() } else { format!(", up: {:?}", reading.up) };
    let usage = format!("Load it as ground with inset: {inset}{up}");
    let BakeSettings { step, slope, headroom, cell_size, .. } = settings;
    let comment = format!(
        "A navigation mesh in metres, from mingle bake --step {step} --slope {slope} \
         --headroom {headroom} --cell-size {cell_size}\n{usage}"
    );
    let mut output = Output::open(&options.out)?;
    mingle_level::write_obj(&mut output, &mesh, reading.up, &comment)?;
    Output::finish_all([output])?;

    let voice = if is_stdout(&options.out) { Voice::Stderr } else { Voice::Stdout };
    let (faces, triangles) =
        (count(level.polygons.len(), "face"), count(mesh.polygons.len(), "triangle"));
    voice.say(format!("Baked {faces} into {triangles}. {usage}"))?;
    if voice == Voice::Stdout {
        voice.say(format!("Wrote {}", options.out.display()))?;
    }
    Ok(())
}

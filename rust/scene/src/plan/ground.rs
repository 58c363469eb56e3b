//! Turns a block of `ground` into a navigation mesh, by reading it or by baking it.

use mingle::GroundDef;
use mingle::glam::DVec3;
use mingle_level::{BakeSettings, Mesh, bake};

use crate::error::{Checked, Fault, Step};
use crate::file::{Ground, GroundKind, Point, Up};
use crate::spelling::{quoted, stray_escape};

/// A level file that a scene names, for the reader of [`Scene::parse_with`](crate::Scene::parse_with).
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct GroundFile {
    /// As the scene gives it, with `/` between folders. It is relative to the scene's folder, unless
    /// it is absolute.
    pub path: String,
    /// The axis that points up in the file.
    pub up: mingle_level::Up,
    /// The metres in one of the file's units.
    pub scale: f64,
}

/// Gives a file's mesh in Mingle's axes, or says why not.
pub(crate) type Reader<'a> = &'a mut dyn FnMut(&GroundFile) -> Result<Mesh, String>;

impl Ground {
    pub(super) fn def(&self, read: Reader<'_>) -> Checked<GroundDef> {
        let settings = self.bake_settings()?;
        let mesh = self.mesh(read)?;
        let Some(settings) = settings else {
            let mut def = GroundDef::new(mesh.vertices, mesh.polygons);
            def.inset = self.inset.unwrap_or(def.inset);
            def.headroom = self.headroom.unwrap_or(def.headroom);
            return Ok(def);
        };
        let refuse = |error: mingle_level::Error| self.fault_of_mesh(&error.to_string());
        let triangles = mesh.triangles().map_err(refuse)?;
        let baked = bake(&triangles, &settings).map_err(refuse)?;
        let mut def = GroundDef::new(baked.mesh.vertices, baked.mesh.polygons);
        (def.inset, def.headroom, def.occluders) = (baked.inset, settings.headroom, triangles);
        Ok(def)
    }

    /// Places a refusal of the core's. One about a mesh that is in a file names the file.
    pub(super) fn fault(&self, error: mingle::Error) -> Fault {
        match error {
            mingle::Error::Invalid { field: "inset" | "headroom", .. } => error.into(),
            mingle::Error::Invalid { .. } if self.file.is_none() => error.into(),
            _ => self.fault_of_mesh(&error.to_string()),
        }
    }

    fn fault_of_mesh(&self, cause: &str) -> Fault {
        match &self.file {
            Some(file) => Fault::at("file", format!("{}: {cause}", quoted(file))),
            None => Fault::at("polygons", cause),
        }
    }

    /// `None` for a mesh that needs no baking.
    fn bake_settings(&self) -> Checked<Option<BakeSettings>> {
        let own = [("step", self.step), ("slope", self.slope), ("cell_size", self.cell_size)];
        if let GroundKind::NavMesh = self.kind {
            return match own.into_iter().find(|(_, value)| value.is_some()) {
                Some((field, _)) => Err(Fault::of(field, "is only for `kind: Geometry`")),
                None => Ok(None),
            };
        }
        let mut settings = BakeSettings::default();
        settings.step = self.step.unwrap_or(settings.step);
        settings.slope = self.slope.unwrap_or(settings.slope);
        settings.cell_size = self.cell_size.unwrap_or(settings.cell_size);
        settings.headroom = self.headroom.unwrap_or(settings.headroom);
        settings.inset = self.inset.unwrap_or(settings.inset);
        settings.check().map_err(|error| {
            // The baker's message begins with the setting's name.
            let cause = error.to_string();
            let fields = own.map(|(field, _)| field).into_iter().chain(["headroom", "inset"]);
            let path = fields.filter(|field| cause.starts_with(&format!("`{field}`")));
            Fault { path: path.map(Step::Field).collect(), cause }
        })?;
        Ok(Some(settings))
    }

    fn mesh(&self, read: Reader<'_>) -> Checked<Mesh> {
        let scale = self.scale.unwrap_or(1.0);
        if !(scale > 0.0 && scale.is_finite()) {
            return Err(Fault::of("scale", format!("must be finite and above 0, but is {scale}")));
        }
        match (&self.file, &self.vertices, &self.polygons) {
            (Some(file), None, None) => {
                if let Some(problem) = stray_escape(file) {
                    return Err(Fault::of("file", problem));
                }
                let up = match self.up {
                    Some(Up::Y) | None => mingle_level::Up::Y,
                    Some(Up::Z) => mingle_level::Up::Z,
                };
                let file = GroundFile { path: file.replace('\\', "/"), up, scale };
                read(&file).map_err(|cause| Fault::at("file", cause))
            }
            (Some(_), ..) => {
                Err(Fault::of("file", "cannot be given together with vertices or polygons"))
            }
            (None, Some(vertices), Some(polygons)) => {
                let place = |vertex: &Point| match (self.up, vertex.on_ground() * scale) {
                    (Some(Up::Y), at) => DVec3::new(at.x, 0.0 - at.z, at.y),
                    (Some(Up::Z) | None, at) => at,
                };
                Ok(Mesh::new(vertices.iter().map(place).collect(), polygons.clone()))
            }
            (None, ..) => Err(Fault::new("a `file` is needed, or both `vertices` and `polygons`")),
        }
    }
}

//! Who runs against whom, and what is required of the result.

use crate::crowds::mingle::Options;
use crate::crowds::{TEN_HERTZ, detour};
use crate::figures::Target::{AtLeast, AtMost};
use crate::figures::{Figures, Finding};
use crate::meshes::site::Site;
use crate::scenes::Scene;
use crate::trial::{Contender, Library};

/// Metres from the user within which agents keep full detail.
const DETAIL_DISTANCE: f32 = 30.0;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Comparison {
    /// Mingle against dodgy_2d and DetourCrowd, in the plaza.
    Plaza,
    /// The same, with goals anywhere in the plaza.
    AllWay,
    /// A frame in which the host reads whole states and moves every body, against Mingle's own.
    Engine,
    /// Two threads against one, always by wall time.
    Threads,
    /// The plaza against one with a tenth of the agents.
    Scale,
    /// Standing, talking groups against the plaza.
    Party,
    /// Talking groups with body language against the same without.
    Expression,
    /// A town of 2,000 walls against the plaza, and with 1,000 routes asked for at once.
    Town,
    /// The example station against the plaza.
    Station,
    /// Level of detail on against off, with one user.
    Detail,
    /// Mingle's routes against Detour's, on a navigation mesh.
    Routes,
    /// Walkers on a navigation mesh against the plaza, and against DetourCrowd.
    Mesh,
    /// Adding a mesh of 200,000 triangles against one of 20,000.
    Loading,
    /// Awkward walls and patches against a tenth as many.
    Growth,
    /// A wide body, a fast one, many floors, a crowd that has left, and many users, against none.
    Extremes,
    /// Finding the visemes of a sound, against real time.
    LipSync,
}

impl Comparison {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Plaza => "Plaza",
            Self::AllWay => "All-way plaza",
            Self::Engine => "The engine's frame",
            Self::Extremes => "Extremes",
            Self::Threads => "Threads",
            Self::Scale => "Scale",
            Self::Party => "Party",
            Self::Expression => "Body language",
            Self::Town => "Town",
            Self::Station => "Station",
            Self::Detail => "Level of detail",
            Self::Routes => "Routes",
            Self::Mesh => "Mesh",
            Self::Loading => "Loading",
            Self::Growth => "Growth",
            Self::LipSync => "Lip-sync",
        }
    }

    pub(crate) fn usual_sizes(self) -> &'static [usize] {
        match self {
            Self::Plaza => &[100, 1_000, 10_000, 100_000],
            Self::Threads | Self::Party | Self::Expression => &[10_000],
            Self::AllWay | Self::Engine | Self::Town => &[1_000, 10_000],
            Self::Scale | Self::Detail => &[100_000],
            Self::Mesh => &[1_000],
            Self::Station
            | Self::Routes
            | Self::Loading
            | Self::Growth
            | Self::Extremes
            | Self::LipSync => &[],
        }
    }

    /// The subject comes first, and what it is chiefly compared with second. A comparison that
    /// times no ticks has none.
    pub(crate) fn contenders(self, agents: usize, site: &Site) -> Vec<Contender<'_>> {
        let usual = Options::default();
        let in_plaza = |name, library| Contender { name, library, scene: Scene::Plaza, agents };
        let mingle = |name, options| in_plaza(name, Library::Mingle(options));
        let plaza = mingle("Plaza", usual);
        let in_scene = |name, scene| Contender { name, scene, ..plaza };
        match self {
            Self::Plaza => against_peers(mingle("Mingle", usual)),
            Self::AllWay => against_peers(in_scene("Mingle", Scene::AllWay)),
            Self::Engine => {
                let reading = Options { reads_states: true, ..usual };
                vec![
                    mingle("The engine's frame", Options { moves_bodies: true, ..reading }),
                    mingle("Mingle's own, reading poses", usual),
                    mingle("Mingle's own, reading whole states", reading),
                ]
            }
            Self::Threads => vec![
                mingle("Two threads", Options { extra_threads: 1, ..usual }),
                mingle("One thread", usual),
            ],
            Self::Scale => vec![plaza, Contender { agents: agents.div_ceil(10), ..plaza }],
            Self::Party => vec![in_scene("Party", Scene::Party), plaza],
            Self::Expression => {
                let reading = |name, expressions_read| Contender {
                    scene: Scene::Party,
                    ..mingle(name, Options { expressions_read, ..usual })
                };
                vec![
                    reading("On, and read for 100 agents", Some(100)),
                    reading("Off", None),
                    reading("On, and read for everybody", Some(agents)),
                ]
            }
            Self::Town => {
                vec![in_scene("Town", Scene::Town), plaza, in_scene("Town in a rush", Scene::Rush)]
            }
            Self::Detail => {
                let watched = Options { has_user: true, ..usual };
                vec![
                    mingle(
                        "Less detail afar",
                        Options { detail_distance: DETAIL_DISTANCE, ..watched },
                    ),
                    mingle("Full detail", watched),
                ]
            }
            Self::Mesh => {
                let plaza = in_plaza("Plaza", Library::MingleRust);
                let mesh = Contender { name: "Mesh", scene: Scene::Mesh(site), ..plaza };
                [mesh, plaza].into_iter().chain(detour_on(mesh)).collect()
            }
            Self::Station
            | Self::Routes
            | Self::Loading
            | Self::Growth
            | Self::Extremes
            | Self::LipSync => Vec::new(),
        }
    }

    /// Holds the figures of [`Self::contenders`] to the requirements.
    pub(crate) fn findings(self, figures: &[Figures]) -> Vec<Finding> {
        let [subject, other, rest @ ..] = figures else { return Vec::new() };
        let agents = subject.agents;
        let ratio = subject.cost_per_agent() / other.cost_per_agent();
        let hitch = subject.p99 / subject.median;
        let found = match self {
            Self::Plaza if agents < 1_000 => vec![],
            Self::Plaza => vec![
                ("Speed against dodgy_2d", 1.0 / ratio, AtLeast(6.0)),
                ("99th percentile against median, plaza", hitch, AtMost(2.0)),
            ],
            Self::AllWay => {
                vec![("99th percentile against median, all-way plaza", hitch, AtMost(2.0))]
            }
            Self::Engine => {
                vec![("Cost of the engine's frame against Mingle's own", ratio, AtMost(1.7))]
            }
            Self::Threads => vec![
                ("Speed of two threads against one", 1.0 / ratio, AtLeast(1.7)),
                (
                    "Hashes that differ between them",
                    f64::from(subject.hash != other.hash),
                    AtMost(0.0),
                ),
            ],
            Self::Scale => vec![
                ("Cost of an agent against a tenth as many", ratio, AtMost(1.5)),
                ("Bytes an agent", subject.bytes_per_agent(), AtMost(1_200.0)),
            ],
            Self::Party => {
                vec![("Cost of a standing member against a walker", ratio, AtMost(0.25))]
            }
            Self::Expression => {
                vec![(
                    "Cost of talking groups with body language against without",
                    ratio,
                    AtMost(1.15),
                )]
            }
            Self::Town => {
                // A rush that slowed most ticks would otherwise hide behind its own median.
                let rush = rest[0].p99 / rest[0].median.min(subject.median);
                vec![
                    ("Cost of the town against the plaza", ratio, AtMost(2.0)),
                    ("99th percentile against median, town", hitch, AtMost(2.0)),
                    ("99th percentile in a rush against median", rush, AtMost(2.0)),
                ]
            }
            Self::Detail => vec![("Cost with level of detail against without", ratio, AtMost(0.5))],
            Self::Mesh => {
                let mut found = vec![("Cost of the mesh against the plaza", ratio, AtMost(2.0))];
                found.extend(rest.first().map(|detour| {
                    (
                        "Speed on the mesh against DetourCrowd",
                        detour.cost / subject.cost,
                        AtLeast(15.0),
                    )
                }));
                found
            }
            Self::Station
            | Self::Routes
            | Self::Loading
            | Self::Growth
            | Self::Extremes
            | Self::LipSync => Vec::new(),
        };
        let finding = |(what, measured, target)| Finding {
            what: format!("{what}, at {agents}"),
            measured,
            target,
        };
        found.into_iter().map(finding).collect()
    }
}

/// Mingle, and then the other libraries in the same scene.
fn against_peers(mingle: Contender<'_>) -> Vec<Contender<'_>> {
    let dodgy = [("dodgy_2d", 1), ("dodgy_2d at 10 Hz", TEN_HERTZ)]
        .map(|(name, period)| Contender { name, library: Library::Dodgy(period), ..mingle });
    [mingle].into_iter().chain(dodgy).chain(detour_on(mingle)).collect()
}

/// DetourCrowd in the same scene, if it can hold so many agents.
fn detour_on(mingle: Contender<'_>) -> impl Iterator<Item = Contender<'_>> {
    [("DetourCrowd", 1), ("DetourCrowd at 10 Hz", TEN_HERTZ)]
        .map(|(name, period)| Contender { name, library: Library::Detour(period), ..mingle })
        .into_iter()
        .filter(|it| it.agents <= detour::MOST_AGENTS)
}

//! Every example plays, and shows what it says it does.

use std::convert::Infallible;
use std::fs;

use mingle_level::{DVec3, Mesh};
use mingle_scene::Scene;

use crate::support::{Show, repository};

pub(crate) fn example(name: &str) -> String {
    fs::read_to_string(repository().join(format!("examples/scenes/{name}.ron"))).unwrap()
}

/// Each example, with an event that it must give at least so many times.
const EXAMPLES: [(&str, &str, usize); 28] = [
    ("by-a-wall", "spawned", 17),
    ("circle", "exited", 100),
    ("corridor", "exited", 2),
    ("counterflow", "exited", 80),
    ("dialogue", "line_started", 10),
    ("door", "exited", 100),
    ("gaze", "arrived", 2),
    ("house", "link_left", 1),
    ("panorama", "spawned", 7),
    ("panorama-1-meeting", "exited", 200),
    ("panorama-2-bodies", "", 0),
    ("panorama-3-scrolling", "", 0),
    ("paper-2-mixed", "", 0),
    ("paper-3-reserved", "", 0),
    ("paper-4-normal-life", "", 0),
    ("paper-5-biocrowds", "", 0),
    ("party", "group_formed", 15),
    ("quick-start", "user_state", 4),
    ("rehearsal", "joined", 3),
    ("small-talk", "user_state", 2),
    ("spawn", "joined", 8),
    ("station", "exited", 100),
    ("tavern", "slot_taken", 30),
    ("user-biocrowds", "", 0),
    ("user-normal-life", "", 0),
    ("user-spectator", "", 0),
    ("walking-together", "group_arrived", 2),
    ("wandering", "joined", 4),
];

#[test]
fn every_example_plays_without_a_hitch() {
    assert_eq!(fs::read_dir(repository().join("examples/scenes")).unwrap().count(), EXAMPLES.len());
    for (name, event, least) in EXAMPLES {
        let show = Show::played(example(name));
        assert!(show.events(event).len() >= least, "{name}: {} {event}", show.events(event).len());
        for hitch in ["action_skipped", "group_stuck"] {
            assert!(show.events(hitch).is_empty(), "{name}: {:?}", show.events(hitch));
        }
        assert!(name.starts_with("paper") || show.overlap() < 0.002, "{name}");
    }
}

#[test]
fn the_papers_figures_differ_as_the_paper_says() {
    let distance = |show: &Show, crowd: &str| {
        let is_in_crowd = |id| show.player.name(id).unwrap().starts_with(crowd);
        let agents = show.player.world().agents().filter(|agent| is_in_crowd(agent.id));
        let distances: Vec<_> = agents.map(|agent| agent.position.length()).collect();
        distances.iter().sum::<f64>() / distances.len() as f64
    };
    let [mixed, reserved, normal, plain] =
        ["2-mixed", "3-reserved", "4-normal-life", "5-biocrowds"]
            .map(|figure| Show::played(example(&format!("paper-{figure}"))));
    assert!(distance(&mixed, "reserved") > 1.8 * distance(&mixed, "extravert"));
    assert!(
        distance(&plain, "") < distance(&reserved, "")
            && distance(&reserved, "") < distance(&normal, "")
    );
}

#[test]
fn the_house_has_its_stairs_door_slide_and_lawn_used() {
    let mut show = Show::open(example("house"));
    let (mut was_on_landing, mut came_in) = (false, None);
    while !show.player.is_finished() {
        show.tick();
        let [ada, guest] = ["ada", "guest"].map(|name| show.agent(name).unwrap().position);
        was_on_landing |= ada.x > 11.0 && ada.z == 1.5;
        came_in = came_in.or((guest.x > 0.0).then_some(show.player.world().time()));
        if let Some(at) = show.agent("cy").map(|cy| cy.position).filter(|at| at.z == 0.0) {
            assert!(!(-7.8..-3.2).contains(&at.x) || !(1.7..4.8).contains(&at.y), "cy is at {at}");
        }
    }
    assert!(was_on_landing);
    assert_eq!(
        (show.group_of("ada"), show.agent("ada").unwrap().position.z),
        (Some("friends"), 3.0)
    );
    assert!(came_in.is_some_and(|time| (10.0..16.0).contains(&time)), "{came_in:?}");
    assert!(show.player.world().walls().all(|wall| !wall.is_open));
    for event in ["link_entered", "link_left", "exited"] {
        let agents: Vec<_> = show.events(event).iter().map(|it| it.agent.as_deref()).collect();
        assert_eq!(agents, [Some("cy")], "{event}");
    }
}

#[test]
fn the_manuals_scenes_are_good() {
    let manual = fs::read_to_string(repository().join("docs/scenes.md")).unwrap();
    let blocks: Vec<_> =
        manual.split("```ron").skip(1).map(|it| it.split("```").next().unwrap()).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let corners = [DVec3::ZERO, DVec3::X * 9.0, DVec3::Y * 9.0];
        let level = Mesh::new(corners.into(), vec![vec![0, 1, 2]]);
        Scene::parse_with(block, |_| Ok::<_, Infallible>(level.clone()))
            .unwrap_or_else(|error| panic!("{error}\n{block}"));
    }
}

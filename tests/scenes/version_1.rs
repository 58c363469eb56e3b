//! A scene that uses all of version 1 must always load, and mean the same.

use mingle::{GazeTarget, Presence, WallKind};
use mingle_scene::{Named, Scene};

use crate::support::Show;

const SCENE: &str = include_str!("version-1.ron");

#[test]
fn its_settings_and_places_are_read_as_they_always_were() {
    let scene = Scene::parse(SCENE).unwrap();
    let (world, camera) = (scene.world(), scene.panorama().unwrap().def());
    assert_eq!((world.seed, world.detail_distance, world.scrolling_speed), (7, Some(60.0), 0.5));
    assert_eq!((camera.camera.x, camera.camera_height, camera.heading), (-15.0, 1.5, 90.0));
    assert_eq!((camera.image_width, camera.image_height, camera.zones), (2048, 1024, 6));
    assert_eq!((scene.agent_count(), scene.ticks()), (28, 600));

    let guest = Show::open(SCENE).agent("guest-8").unwrap();
    assert_eq!((guest.position.x, guest.position.y), (13.796446262824237, 4.996888731098776));
    assert_eq!(guest.radius, 0.22444168);
}

#[test]
fn every_action_has_its_effect() {
    let mut show = Show::open(SCENE);
    let gazes =
        [1.9, 2.9, 3.9, 4.9].map(|time| show.play_until(time).agent("dee").unwrap().gaze.target);
    assert!(
        matches!(
            gazes,
            [GazeTarget::Agent(_), GazeTarget::User(_), GazeTarget::Point(_), GazeTarget::Nothing]
        ),
        "{gazes:?}"
    );
    let dee = show.play_until(6.0).agent("dee").unwrap();
    assert_eq!(
        (dee.position.x, dee.facing.round(), dee.radius, dee.height),
        (-4.0, -45.0, 0.2, 1.7)
    );
    assert_eq!(show.play_until(7.0).group_of("dee"), Some("chat"));
    let world = show.play_until(12.0).player.world();
    let users: Vec<_> =
        world.users().map(|(_, it)| (it.presence, it.eye_height, it.speaking)).collect();
    assert_eq!(users, [(Presence::Spectator, 1.0, true), (Presence::NormalLife, 1.6, false)]);
    assert_eq!(show.play_until(17.0).player.scroll(), 45.0);

    show.play_until(20.0);
    let world = show.player.world();
    let Some(Named::Group(chat)) = show.player.find("chat") else { panic!("no chat") };
    let chat = world.group(chat).unwrap();
    assert_eq!((chat.position.y, chat.settings.to_group_threshold), (1.0, 45.0));
    assert_eq!(
        ["ada", "bo", "cy", "watch-1"].map(|it| show.group_of(it)),
        [None, None, Some("chat"), None]
    );
    assert_eq!(world.traits(show.agent("gus").unwrap().id).unwrap().extraversion, 0.6);
    assert_eq!(world.walls().filter(|wall| wall.kind == WallKind::Fence).count(), 2);
    assert_eq!(
        (world.walls().count(), world.users().count(), world.settings().detail_distance),
        (4, 1, None)
    );

    assert!(show.events("action_skipped").is_empty(), "{:?}", show.events("action_skipped"));
    let is_about =
        |event, agent| show.events(event).iter().any(|it| it.agent.as_deref() == Some(agent));
    assert!(
        is_about("exited", "eve") && is_about("route_wanted", "fay") && is_about("stuck", "fay")
    );
    assert_eq!(show.events("group_arrived").len(), 1);
    assert!(show.events("line_finished").iter().any(|it| (it.t, it.line) == (8.0, Some(1))));
}

#[test]
fn what_release_0_1_1_added_has_its_effect() {
    let mut show = Show::open(include_str!("version-1-inn.ron"));
    show.play_until(12.0);
    let statuses = ["guard", "sitter", "stander", "passer", "climber"]
        .map(|name| format!("{:?}", show.agent(name).unwrap().status));
    assert_eq!(statuses, ["Reacting", "Seated", "UsingSlot", "Watching", "OnLink"]);
    let world = show.player.world();
    assert_eq!((world.grounds().count(), world.links().count(), world.zones().count()), (3, 2, 2));
    assert_eq!((world.settings().route_budget, world.settings().personal_space), (400, 0.2));

    show.play_until(60.0);
    assert!(show.events("action_skipped").is_empty(), "{:?}", show.events("action_skipped"));
    let events = "entered queued slot_taken slot_left link_entered link_left dialogue_paused \
        dialogue_resumed turn_started order_ended";
    assert_eq!(events.split_whitespace().find(|it| show.events(it).is_empty()), None);
    let world = show.player.world();
    assert_eq!((world.grounds().count(), world.links().count(), world.zones().count()), (2, 1, 1));
    assert_eq!((world.places().count(), world.sources().count()), (3, 0));
}

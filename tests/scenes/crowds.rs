//! Placing many agents at once.

use mingle::glam::DVec3;

use crate::support::Show;

fn places(show: &Show) -> Vec<DVec3> {
    show.player.world().agents().map(|agent| agent.position).collect()
}

#[test]
fn a_crowd_keeps_clear_of_bodies_walls_and_unwalkable_ground() {
    let scene = |seed: u32| {
        Show::open(format!(
            r#"(seed: {seed}, walls: [[(5, 0), (5, 10)]], unwalkable: [[(1, 1), (4, 1), (4, 4), (1, 4)]],
                agents: [(name: "big", at: (7.5, 7.5), radius: 1.5)],
                groups: [(name: "g", at: (7.5, 2.5), spawn: (size: 6))],
                crowds: [(name: "c", count: 70, radius: (0.2, 0.3), place: Box(min: (0, 0), max: (10, 10)))])"#
        ))
    };
    let show = scene(1);
    assert_eq!(show.overlap(), 0.0);
    for at in places(&show) {
        assert!(at.min_element() >= 0.0 && at.max_element() <= 10.0);
        assert!(
            (at.x - 5.0).abs() > 0.2 && (at.x - 2.5).abs().max((at.y - 2.5).abs()) > 1.5,
            "{at}"
        );
    }
    let radii = || show.player.world().agents().skip(1).map(|agent| agent.radius);
    assert!(radii().all(|it| (0.2..=0.3).contains(&it)));
    assert!(radii().any(|it| it < 0.22) && radii().any(|it| it > 0.28));
    assert_eq!(places(&show), places(&scene(1)));
    assert_ne!(places(&show), places(&scene(2)));
}

#[test]
fn paths_share_out_the_goal() {
    for (paths, x) in [("Converging", 20.0), ("Parallel", 23.0), ("Crossing", 17.0)] {
        let show = Show::open(format!(
            r#"(crowds: [(name: "c", count: 4, place: Circle(centre: (1, 0), radius: 3), goal: GoTo(to: (20, 0)), paths: {paths})])"#
        ));
        let first = show.agent("c-1").unwrap();
        assert_eq!((first.position.x, first.target.x), (4.0, x));
    }
}

#[test]
fn a_stream_enters_one_at_a_time() {
    let mut show = Show::open(
        r#"(crowds: [(name: "c", count: 3, enter: 1, every: 2, place: Box(min: (0, 0), max: (0, 0)), goal: GoTo(to: (30, 0)))])"#,
    );
    let counts =
        [0.9, 1.0, 2.9, 3.0, 9.0].map(|it| show.play_until(it).player.world().agent_count());
    assert_eq!(counts, [0, 1, 1, 2, 3]);
}

//! The projection into a 360° photograph.

use std::collections::BTreeSet;

use mingle::glam::{DVec2, DVec3};
use mingle::{AgentDef, Area, Goal, Panorama, PanoramaDef, Sprite, World};

use crate::setting::*;
use crate::support::*;

/// Ten pixels to a degree, from 1.6 m above the origin.
fn def() -> PanoramaDef {
    let mut def = PanoramaDef::default();
    (def.image_width, def.image_height) = (3600, 1800);
    def
}

fn sprite(def: &PanoramaDef, position: DVec3, facing: f32) -> Sprite {
    let (mut world, mut agent) = (world(0), AgentDef::at(position));
    (agent.facing, agent.traits.height) = (Some(facing), 1.6);
    let id = world.add_agent(&agent).unwrap();
    Panorama::new(def).unwrap().project(world.agent(id).unwrap())
}

fn view(world: &World, scroll: f64, width: f32) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    Panorama::new(&def()).unwrap().view(world.agents(), scroll, width, &mut sprites).unwrap();
    sprites
}

fn tour(seed: u64) -> World {
    let (mut world, area) =
        (world(seed), Area::Ring { centre: DVec2::ZERO, inner: 3.0, outer: 9.0 });
    for index in 0..6 {
        roamer(&mut world, polar(6.0, f64::from(index * 60)), Goal::Wander { area });
    }
    world
}

#[test]
fn a_figure_stands_where_geometry_puts_it() {
    let near = sprite(&def(), at(0.0, -1.6), 0.0);
    let pixels = [near.x, near.y, near.height, near.width, near.scale].map(f32::round);
    assert_eq!((pixels, near.zone), ([900.0, 1350.0, 450.0, 178.0, 281.0], 1));

    let mut moved = def();
    (moved.camera, moved.heading, moved.zones) = (DVec3::new(9e3, 9e3, 5.0), 90.0, 7);
    let same = sprite(&moved, moved.camera + at(0.0, -1.6), 0.0);
    assert_eq!((same.x.round(), same.y.round(), same.zone), (1800.0, 1350.0, 3));
}

#[test]
fn figures_shrink_with_distance_and_keep_their_feet_below_the_horizon() {
    let sprites = [1.0, 3.0, 10.0, 300.0].map(|x| sprite(&def(), at(x, 0.0), 0.0));
    assert!(sprites.windows(2).all(|it| it[0].scale > it[1].scale && it[0].y > it[1].y));
    for position in [ORIGIN, at(300.0, 0.0), DVec3::new(5.0, 0.0, 9.0), DVec3::new(99e3, 0.0, 9.0)]
    {
        let Sprite { x, y, .. } = sprite(&def(), position, 0.0);
        assert!((0.0..3600.0).contains(&x) && y > 900.0 && y < 1800.0, "{position}");
    }
}

#[test]
fn the_sprite_shows_the_side_that_the_viewer_sees() {
    let north = at(0.0, 5.0);
    let directions = [-90.0, -110.0, -45.0, 0.0, 90.0, 180.0, -135.0]
        .map(|it| sprite(&def(), north, it).direction);
    assert_eq!(directions, [0, 0, 1, 2, 4, 6, 7]);
}

#[test]
fn a_view_holds_those_in_it_furthest_first() {
    let mut world = world(0);
    let [near, far, _] = [polar(2.0, -100.0), polar(9.0, -110.0), polar(5.0, 90.0)]
        .map(|it| stander(&mut world, it));
    for scroll in [800.0, 800.0 - 3600.0, 800.0 + 3600.0 * 1e9] {
        let seen: Vec<_> = view(&world, scroll, 500.0)
            .iter()
            .map(|it| (it.agent, it.x.round(), it.order))
            .collect();
        assert_eq!(seen, [(far, 300.0, 0), (near, 200.0, 1)]);
    }
}

#[test]
fn one_on_the_seam_shows_on_both_sides() {
    let mut world = world(0);
    stander(&mut world, polar(3.0, -1.0));
    let columns = |scroll, width| {
        view(&world, scroll, width).iter().map(|it| it.x.round()).collect::<Vec<_>>()
    };
    assert_eq!(columns(0.0, 3600.0), [10.0, 3610.0]);
    assert_eq!(columns(3100.0, 500.0), [510.0]);
    assert_eq!(columns(3400.0, 500.0), [210.0]);
}

#[test]
fn everybody_slows_while_the_view_scrolls() {
    let mut world = tour(0);
    assert!(run(&mut world, 3.0).top_speed() > 1.2);
    world.set_scrolling(true);
    pass(&mut world, 0.5);
    within("top speed while scrolling", run(&mut world, 20.0).top_speed().into(), 0.35..=0.401);
    world.set_scrolling(false);
    assert!(run(&mut world, 3.0).top_speed() > 1.2);
}

#[test]
fn six_agents_enter_and_leave_each_zone_without_a_jump() {
    let (mut world, mut zones) = (tour(3), BTreeSet::new());
    let mut last = view(&world, 0.0, 720.0);
    for tick in 1..=1800 {
        world.set_scrolling(tick < 900);
        world.tick().unwrap();
        let now = view(&world, f64::from(tick * 8), 720.0);
        for (sprites, others) in [(&now, &last), (&last, &now)] {
            for it in sprites {
                let is_at_an_edge = it.x + it.width / 2.0 < 20.0 || it.x - it.width / 2.0 > 700.0;
                let is_smooth = |was: &Sprite| {
                    (it.x - was.x).abs() < 20.0
                        && (it.y - was.y).abs() < 5.0
                        && [0, 1, 4].contains(&it.zone.abs_diff(was.zone))
                };
                assert!(
                    others
                        .iter()
                        .find(|was| was.agent == it.agent)
                        .map_or(is_at_an_edge, is_smooth)
                );
            }
        }
        zones.extend(now.iter().map(|it| it.zone));
        last = now;
    }
    assert_eq!(zones, BTreeSet::from([0, 1, 2, 3, 4]));
}

#[test]
fn impossible_cameras_and_views_are_refused() {
    let refusal = |change: fn(&mut PanoramaDef)| {
        let mut def = def();
        change(&mut def);
        Panorama::new(&def).unwrap_err().to_string()
    };
    assert_eq!(
        refusal(|it| it.camera_height = 0.0),
        "camera_height must be from 0.1 to 100, but is 0"
    );
    assert_eq!(refusal(|it| it.image_width = 0), "image_width must be from 2 to 65536, but is 0");
    assert_eq!(refusal(|it| it.zones = 0), "zones must be from 1 to 360, but is 0");
    assert!(refusal(|it| it.camera.x = f64::NAN).starts_with("camera"));
    let (world, panorama) = (tour(0), Panorama::new(&def()).unwrap());
    for (scroll, width) in [(f64::INFINITY, 100.0), (0.0, 0.0), (0.0, f32::NAN)] {
        assert!(panorama.view(world.agents(), scroll, width, &mut Vec::new()).is_err());
    }
}

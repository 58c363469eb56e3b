//! Conversions between sets of shapes.

use mingle_face::{Shapes, Weights};

fn pose(shapes: Shapes, weights: &[(&str, f32)]) -> Weights {
    let mut all = vec![0.0; shapes.names().len()];
    weights.iter().for_each(|&(name, weight)| all[shapes.index_of(name).unwrap()] = weight);
    Weights::new(shapes, &all).unwrap()
}

fn viseme(name: &str) -> Weights {
    pose(Shapes::Visemes, &[(name, 1.0)])
}

#[test]
fn each_viseme_is_found_again_from_its_arkit_pose() {
    for name in Shapes::Visemes.names() {
        let again = viseme(name).to(Shapes::Arkit).to(Shapes::Visemes);
        assert!(again.get(name).unwrap() > 0.5, "{name} became {again:?}");
        assert!((again.iter().sum::<f32>() - 1.0).abs() < 1e-5);
    }
}

#[test]
fn the_lips_are_shut_in_silence_and_in_a_closure_in_every_set() {
    for name in ["sil", "PP"] {
        assert_eq!(*viseme(name).to(Shapes::MouthOpen), [0.0]);
        assert_eq!(*viseme(name).to(Shapes::Vrm), [0.0; 5]);
    }
    let chewing = pose(Shapes::Arkit, &[("JawOpen", 0.4), ("MouthClose", 0.4)]);
    assert_eq!(*chewing.to(Shapes::MouthOpen), [0.0]);
}

#[test]
fn vowels_keep_their_identity_and_their_order_of_openness() {
    let pairs = [("aa", "aa"), ("oh", "oh"), ("E", "ee"), ("ih", "ih"), ("ou", "ou")];
    for (name, vowel) in pairs {
        let in_vrm = pose(Shapes::Vrm, &[(vowel, 1.0)]);
        assert_eq!(viseme(name).to(Shapes::Vrm), in_vrm);
        assert_eq!(in_vrm.to(Shapes::Visemes), viseme(name));
    }
    let openings = pairs.map(|(name, _)| viseme(name).to(Shapes::MouthOpen)[0]);
    assert!(openings[0] == 1.0 && openings.is_sorted_by(|a, b| a > b), "{openings:?}");
}

#[test]
fn eyes_and_brows_move_no_viseme() {
    let surprise = pose(Shapes::Arkit, &[("BrowInnerUp", 1.0), ("EyeWideLeft", 1.0)]);
    assert_eq!(surprise.to(Shapes::Visemes), viseme("sil"));
}

#[test]
fn one_opening_drives_any_set() {
    let half = pose(Shapes::MouthOpen, &[("MouthOpen", 0.5)]);
    assert_eq!(half.to(Shapes::Visemes), pose(Shapes::Visemes, &[("sil", 0.5), ("aa", 0.5)]));
    assert_eq!(half.to(Shapes::Arkit).to(Shapes::MouthOpen), half);
}

#[test]
fn bad_weights_are_refused() {
    let refusal =
        |weights: &[f32]| Weights::new(Shapes::MouthOpen, weights).unwrap_err().to_string();
    assert_eq!(refusal(&[f32::NAN]), "MouthOpen must be from 0 to 1, but is NaN");
    assert_eq!(refusal(&[0.0, 0.0]), "the number of weights must be 1, but is 2");
}

//! Each tool's format: what is read from it, and what is refused.

use mingle_face::{Clip, ErrorKind, ReadOptions, Shapes, limits};

use crate::support::*;

fn clip_with(file: &str, frame_rate: Option<f64>, face_id: Option<u32>) -> Clip {
    let mut options = ReadOptions::default();
    (options.frame_rate, options.face_id) = (frame_rate, face_id);
    Clip::parse(file.as_bytes(), &options).unwrap()
}

#[test]
fn live_link_takes_its_time_from_the_timecode_across_a_dropped_frame() {
    let take = clip(LIVE_LINK);
    assert_eq!(take.shapes(), Shapes::Arkit);
    assert!((take.duration() - 0.1).abs() < 1e-9);
    assert_weight(&take, 0.0, "JawOpen", 0.1);
    assert_weight(&take, 2.0 / 60.0, "JawOpen", 0.2);
    assert_weight(&take, 4.0 / 60.0, "jawOpen", 0.4);
    assert_weight(&take, 2.0 / 60.0, "EyeBlinkLeft", 1.0);
    assert_weight(&take, 0.05, "TongueOut", 0.0);
}

#[test]
fn a_take_may_run_past_midnight() {
    let take = clip("Timecode,JawOpen\n23:59:59:30,0\n00:00:00:30,1\n");
    assert_eq!(take.duration(), 1.0);
}

#[test]
fn a_timecode_that_counts_to_30_needs_its_frame_rate() {
    let row = |frame: u32| format!("00:00:{:02}:{:02},0.5\n", frame / 30, frame % 30);
    let take = "Timecode,JawOpen\n".to_owned() + &(0..46).map(row).collect::<String>();
    assert_refused(&take, "the timecode counts only 30 frames a second");
    assert_eq!(clip_with(&take, Some(30.0), None).duration(), 1.5);
}

#[test]
fn open_face_starts_at_zero_and_passes_over_a_failed_frame() {
    let take = clip(OPEN_FACE);
    assert!((take.duration() - 0.08).abs() < 1e-9);
    assert_weight(&take, 0.0, "EyeBlinkLeft", 0.0);
    assert_weight(&take, 0.04, "JawOpen", 0.3);
    assert_weight(&take, 0.08, "MouthSmileLeft", 0.5);
    assert_weight(&take, 0.08, "MouthSmileRight", 0.5);
    assert_weight(&take, 0.08, "EyeBlinkRight", 1.0);
}

#[test]
fn open_face_needs_a_choice_among_several_faces() {
    let two = OPEN_FACE.replace("13, 0,", "13, 1,");
    assert_refused(&two, "line 4: the file has faces 0 and 1");
    assert_weight(&clip_with(&two, None, Some(0)), 0.08, "JawOpen", 0.2);
    assert_weight(&clip_with(&two, None, Some(1)), 0.0, "JawOpen", 0.4);
}

#[test]
fn open_face_with_a_useless_clock_needs_a_frame_rate() {
    let take = "frame, timestamp, AU26_r\n1,0,0\n2,0.001,1\n3,0.002,5\n";
    assert_refused(take, "the timestamps put 3 frames in 0.002 s");
    assert_weight(&clip_with(take, Some(25.0), None), 0.04, "JawOpen", 0.2);
}

#[test]
fn rhubarb_cues_are_blended_and_even_a_short_one_is_reached() {
    let cues = clip(RHUBARB_TSV);
    assert_eq!((cues.shapes(), cues.duration()), (Shapes::Visemes, 0.9));
    assert_weight(&cues, 0.1, "sil", 1.0);
    assert_weight(&cues, 0.215, "PP", 1.0);
    assert_weight(&cues, 0.6, "aa", 0.5);
    assert_weight(&cues, 0.6, "ou", 0.5);
    assert_weight(&cues, 0.9, "sil", 1.0);
    assert_eq!(clip(RHUBARB_JSON), cues);
    assert_eq!(clip(RHUBARB_JSON.replace("0.23", "\"0.23\"")), cues);
}

#[test]
fn the_mouth_rests_in_a_gap_between_cues() {
    let cues = clip(RHUBARB_JSON.replace("\"end\": 0.60", "\"end\": 0.40"));
    assert_weight(&cues, 0.5, "sil", 1.0);
}

#[test]
fn a_clip_holds_its_ends_at_any_time() {
    let own = clip(OWN_CSV);
    for early in [f64::NEG_INFINITY, -1.0, 0.0, f64::NAN] {
        assert_weight(&own, early, "PP", 1.0);
    }
    assert_weight(&own, 0.2, "aa", 0.4);
    assert_weight(&own, f64::INFINITY, "aa", 0.2);
}

#[test]
fn what_is_written_reads_back_in_each_set_of_shapes() {
    let cues = clip(RHUBARB_TSV);
    for shapes in [Shapes::Visemes, Shapes::Arkit, Shapes::Vrm, Shapes::MouthOpen] {
        let mut file = Vec::new();
        cues.write_csv(&mut file, shapes, 50.0).unwrap();
        let again = clip(&file);
        assert_eq!((again.shapes(), again.duration()), (shapes, 0.9));
        for (name, &weight) in shapes.names().iter().zip(cues.sample(0.58).to(shapes).iter()) {
            assert_weight(&again, 0.58, name, weight);
        }
    }
    let refusal = cues.write_csv(Vec::new(), Shapes::Vrm, 0.0).unwrap_err();
    assert_eq!(refusal.to_string(), "rate must be from 1 to 1000, but is 0");
}

#[test]
fn damage_is_refused_with_its_line_and_cause() {
    let cases = [
        (LIVE_LINK, "0.2000", "NaN", "line 3: JawOpen must be a number, but is \"NaN\""),
        (LIVE_LINK, "0.2000", "20", "line 3: JawOpen must be from 0 to 1, but is 20"),
        (LIVE_LINK, ",0.6000,-0.4000", "", "line 4: a row must have 5 fields, but this one has 3"),
        (LIVE_LINK, "0.2000", "0,2000", "line 3: a row must have 5 fields, but this one has 6"),
        (LIVE_LINK, "08:02", "07:02", "line 4: time goes back"),
        (LIVE_LINK, "08:02", "08:72", "line 4: the timecode counts to frame 72.5"),
        (LIVE_LINK, "10:15:07:56.500", "15:07.6", "line 2: Timecode must be like"),
        (LIVE_LINK, "HeadYaw", "jawopen", "line 1: two columns are named JawOpen"),
        (OPEN_FACE, "2.50", "250", "line 4: AU12_r must be from 0 to 5, but is 250"),
        (OPEN_FACE, "_r", "_x", "line 1: there is no action unit's intensity"),
        (RHUBARB_TSV, "D", "Q", "line 3: the mouth shape must be A to H or X, but is \"Q\""),
        (RHUBARB_TSV, "0.60", "0.10", "line 4: time goes back from 0.23 s to 0.1 s"),
        (RHUBARB_TSV, "0.00\tX", "NaN\tX", "line 1: the time must be a number"),
        (RHUBARB_JSON, "\"D\" }", "\"Q\" }", "line 6: the mouth shape must be"),
        (RHUBARB_JSON, "\"start\": 0.60", "\"start\": 0.3", "cue 4 is out of order"),
        (RHUBARB_JSON, "\"end\": 0.23,", "", "line 5: missing field `end`"),
        (RHUBARB_JSON, "mouthCues", "cues", "line 1: this JSON is not Rhubarb's"),
        (OWN_CSV, "aa", "ah", "line 2: the column \"ah\" is not in the same set"),
        (OWN_CSV, "0.30", "\n\n-0.3", "line 5: time goes back"),
        (OWN_CSV, "0.50", "4000", "line 4: the clip runs past the limit"),
    ];
    for (file, sound, damaged, message) in cases {
        let file = file.replace(sound, damaged);
        for ending in ["\n", "\r\n"] {
            assert_refused(file.replace("\r\n", "\n").replace('\n', ending), message);
        }
    }
}

#[test]
fn files_of_other_kinds_are_refused() {
    assert_refused(" \n", "the file is empty");
    assert_refused("t,aa\n", "the file has no frame");
    assert_refused("name,age\nAda,36\n", "line 1: this is not a Live Link Face");
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0", "line 1: this is not a Live Link Face");
    assert_refused(
        "face, confidence, AU12_r\n0, 0.9, 1\n",
        "line 1: this is OpenFace's output for a still",
    );
}

#[test]
fn oversized_files_are_refused() {
    let many = "t,MouthOpen\n".to_owned() + &"0,0\n".repeat(limits::KEYFRAMES + 1);
    for file in [many.into_bytes(), vec![0; limits::FILE_BYTES + 1]] {
        let refusal = Clip::parse(&file, &ReadOptions::default()).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::TooLarge, "{refusal}");
    }
}

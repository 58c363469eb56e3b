//! The `face` subcommand.

use std::fs;

use crate::support::Desk;
use crate::voice::ah_bee;

const CUES: &str = include_str!("../faces/samples/rhubarb.tsv");

fn desk_with(name: &str, bytes: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::with("");
    fs::write(desk.path(name), bytes).unwrap();
    desk
}

/// The speech as 16-bit stereo, in the right channel only.
fn wav(sample_rate: u32) -> Vec<u8> {
    let frame = |sample: f32| [0, (sample * 32_767.0) as i16].map(i16::to_le_bytes);
    let data: Vec<u8> = ah_bee(sample_rate).into_iter().flat_map(frame).flatten().collect();
    let words = |words: &[u32]| words.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>();
    let format = words(&[16, 1 | 2 << 16, sample_rate, 4 * sample_rate, 4 | 16 << 16]);
    let [whole, size] = [36, 0].map(|header| words(&[header + data.len() as u32]));
    [&b"RIFF"[..], &whole, b"WAVEfmt ", &format, b"data", &size, &data].concat()
}

#[test]
fn speech_in_each_container_becomes_visemes() {
    let flac = include_bytes!("../faces/samples/ah-bee.flac").to_vec();
    let ogg = include_bytes!("../faces/samples/ah-bee.ogg").to_vec();
    for sound in [wav(44_100), flac, ogg] {
        let desk = desk_with("line.dat", sound);
        assert_eq!(
            desk.succeed("face line.dat --out a.csv"),
            "Wrote 15 curves of 1.40 s to a.csv\n"
        );
        let rows = desk.rows("a.csv");
        assert_eq!((rows.len(), &*rows[66]["t"]), (141, "0.6600"));
        for (row, name) in [(10, "sil"), (45, "aa"), (66, "PP"), (85, "ih")] {
            assert!(rows[row][name].parse::<f32>().unwrap() > 0.5, "{name} in {:?}", rows[row]);
        }
    }
}

#[test]
fn a_wav_written_to_a_pipe_has_no_length_and_is_read_to_its_end() {
    let mut piped = wav(16_000);
    for size in [4, 40] {
        piped[size..size + 4].fill(0xff);
    }
    let printed = desk_with("line.wav", piped).succeed("face line.wav --out a.csv");
    assert!(printed.contains("of 1.40 s"), "{printed}");
}

#[test]
fn the_shapes_and_the_rate_can_be_chosen() {
    let desk = desk_with("cues.txt", CUES);
    let written = desk.succeed("face cues.txt --out - --shapes vrm --rate 2");
    let lines: Vec<_> = written.lines().collect();
    assert_eq!(lines[0], "t,aa,ih,ou,ee,oh");
    assert_eq!((lines.len(), lines[2]), (4, "0.5000,1.0000,0.0000,0.0000,0.0000,0.0000"));
}

#[test]
fn the_options_reach_the_reader() {
    let desk = desk_with("two.csv", "frame,face_id,timestamp,AU26_r\n1,0,0,0\n1,1,0,0\n6,1,0,5\n");
    desk.succeed("face two.csv --out a.csv --face-id 1 --frame-rate 10");
    assert_eq!(desk.rows("a.csv")[25]["JawOpen"], "0.5000");
}

#[test]
fn bad_input_is_refused_and_nothing_is_written() {
    let sound = wav(16_000);
    let cases: [(&[u8], &str, &str); 5] = [
        (b"0.0\tX\n0.1\tZ\n", "--out a.csv", "in: line 2: the mouth shape must be"),
        (&sound[..20], "--out a.csv", "in: the sound is damaged"),
        (&sound[..32_044], "--out a.csv", "it holds 0.50 s of 1.40 s"),
        (CUES.as_bytes(), "--out a.csv --rate 0", "from 1 to 1000"),
        (CUES.as_bytes(), "--out in", "the same file"),
    ];
    for (bytes, options, cause) in cases {
        let desk = desk_with("in", bytes);
        let outcome = desk.run(&format!("face in {options}"));
        assert!(outcome.code == 2 && outcome.stderr.contains(cause), "{}", outcome.stderr);
        assert_eq!(desk.files(), ["in", "scene.ron"]);
    }
}

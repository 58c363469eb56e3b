//! Decodes WAV, Ogg Vorbis and FLAC files, with `symphonia`.

use std::io::{Cursor, ErrorKind};

use anyhow::{Context, Result, bail, ensure};
use mingle_face::limits;
use symphonia::core::codecs::audio::AudioDecoderOptions;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatOptions, TrackType};
use symphonia::core::io::{MediaSourceStream, MediaSourceStreamOptions};
use symphonia::core::meta::MetadataOptions;

/// A gibibyte of samples, which is more than an hour at 48 kHz.
const MOST_SAMPLES: usize = 1 << 28;

/// A sound, mixed down to one channel.
pub(crate) struct Sound {
    pub samples: Vec<f32>,
    pub sample_rate: u32,
}

/// Whether a file starts as a sound does. Some taggers put ID3 before FLAC.
pub(crate) fn is_sound(bytes: &[u8]) -> bool {
    ["RIFF", "RF64", "OggS", "fLaC", "ID3"].iter().any(|it| bytes.starts_with(it.as_bytes()))
}

pub(crate) fn decode(bytes: Vec<u8>) -> Result<Sound> {
    let source =
        MediaSourceStream::new(Box::new(Cursor::new(bytes)), MediaSourceStreamOptions::default());
    let mut format = symphonia::default::get_probe()
        .probe(&Hint::new(), source, FormatOptions::default(), MetadataOptions::default())
        .context("the sound is damaged, or is not WAV, Ogg Vorbis or FLAC")?;
    let track = format.default_track(TrackType::Audio).context("the file holds no sound")?;
    let codec = track.codec_params.as_ref().and_then(|it| it.audio());
    let codec = codec.context("the sound's codec is unknown")?;
    let sample_rate = codec.sample_rate.context("the sound states no sample rate")?;
    let mut decoder = symphonia::default::get_codecs()
        .make_audio_decoder(codec, &AudioDecoderOptions::default())
        .context("the sound's codec is not PCM, ADPCM, Vorbis or FLAC")?;
    let (track, promised) = (track.id, track.num_frames.unwrap_or(0));

    let seconds = |samples: u64| samples as f64 / f64::from(sample_rate);
    let most = MOST_SAMPLES.min(limits::DURATION as usize * sample_rate as usize);
    let (mut samples, mut block) = (Vec::new(), Vec::<f32>::new());
    loop {
        let damage = || format!("the sound is damaged at {:.2} s", seconds(samples.len() as u64));
        let packet = match format.next_packet() {
            Ok(Some(packet)) if packet.track_id == track => packet,
            Ok(Some(_)) => continue,
            Ok(None) => break,
            Err(Error::IoError(cause)) if cause.kind() == ErrorKind::UnexpectedEof => break,
            Err(cause) => return Err(cause).with_context(damage),
        };
        let decoded = decoder.decode(&packet).with_context(damage)?;
        let channels = decoded.spec().channels().count().max(1);
        decoded.copy_to_vec_interleaved(&mut block);
        samples.extend(block.chunks(channels).map(|it| it.iter().sum::<f32>() / channels as f32));
        let limit = seconds(most as u64);
        ensure!(samples.len() <= most, "the sound is longer than the limit of {limit:.0} s");
    }

    // A tool that writes a WAV to a pipe cannot know its length, and states a huge one.
    let is_length_known = promised < MOST_SAMPLES as u64 / 2;
    let (found, promised) = (seconds(samples.len() as u64), seconds(promised));
    if is_length_known && found < promised - 0.1 {
        bail!("the sound is cut short or damaged: it holds {found:.2} s of {promised:.2} s");
    }
    ensure!(!samples.is_empty(), "the sound has no samples");
    Ok(Sound { samples, sample_rate })
}

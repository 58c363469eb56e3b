//! Takes snapshots apart and forges new ones, from the documented format alone.

#![allow(dead_code, reason = "each test program uses its own part")]

use minicbor::data::Type;
use minicbor::{Decoder, Encode, Encoder};
use xxhash_rust::xxh64::xxh64;

/// The bytes between the version and the checksum.
pub(crate) fn body(snapshot: &[u8]) -> &[u8] {
    &snapshot[12..snapshot.len() - 8]
}

/// A snapshot with this body and a checksum that holds.
pub(crate) fn framed(version: u32, body: &[u8]) -> Vec<u8> {
    let mut bytes = [b"MINGLE\0\0".as_slice(), &version.to_le_bytes(), body].concat();
    bytes.extend(xxh64(&bytes, 0).to_le_bytes());
    bytes
}

/// The durable part, and the exact part with its fingerprint.
pub(crate) fn split(snapshot: &[u8]) -> (&[u8], &[u8]) {
    let (length, parts) = body(snapshot).split_first_chunk().expect("it has a length");
    parts.split_at(u64::from_le_bytes(*length) as usize)
}

pub(crate) fn joined(durable: &[u8], exact: &[u8]) -> Vec<u8> {
    framed(2, &[&(durable.len() as u64).to_le_bytes(), durable, exact].concat())
}

/// What another release would use of a snapshot.
pub(crate) fn durable_only(snapshot: &[u8]) -> Vec<u8> {
    joined(split(snapshot).0, &[])
}

/// A CBOR value, as far as the durable part needs one.
#[derive(Debug, Clone)]
pub(crate) enum Cbor {
    Map(Vec<(usize, Cbor)>),
    Array(Vec<Cbor>),
    /// Any other value, still encoded.
    Leaf(Vec<u8>),
}

impl Cbor {
    pub(crate) fn of(value: impl Encode<()>) -> Self {
        Self::parse(&minicbor::to_vec(value).expect("a vector can grow"))
    }

    pub(crate) fn parse(bytes: &[u8]) -> Self {
        Self::read(&mut Decoder::new(bytes)).expect("it is CBOR with numbered fields")
    }

    fn read(decoder: &mut Decoder<'_>) -> Result<Self, minicbor::decode::Error> {
        Ok(match decoder.datatype()? {
            Type::Map => {
                let count = decoder.map()?.expect("its length is given");
                let fields = (0..count).map(|_| Ok((decoder.decode()?, Self::read(decoder)?)));
                Self::Map(fields.collect::<Result<_, minicbor::decode::Error>>()?)
            }
            Type::Array => {
                let count = decoder.array()?.expect("its length is given");
                Self::Array((0..count).map(|_| Self::read(decoder)).collect::<Result<_, _>>()?)
            }
            _ => {
                let start = decoder.position();
                decoder.skip()?;
                Self::Leaf(decoder.input()[start..decoder.position()].to_vec())
            }
        })
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut encoder = Encoder::new(Vec::new());
        match self {
            Self::Map(fields) => {
                encoder.map(fields.len() as u64).expect("a vector can grow");
                for (number, value) in fields {
                    encoder.encode(number).expect("a vector can grow");
                    encoder.writer_mut().extend(value.to_bytes());
                }
            }
            Self::Array(items) => {
                encoder.array(items.len() as u64).expect("a vector can grow");
                encoder.writer_mut().extend(items.iter().flat_map(Self::to_bytes));
            }
            Self::Leaf(bytes) => encoder.writer_mut().extend(bytes),
        }
        encoder.into_writer()
    }

    /// Follows field numbers and array indices. A missing field is added.
    pub(crate) fn at(&mut self, path: &[usize]) -> &mut Self {
        let Some((&step, rest)) = path.split_first() else { return self };
        match self {
            Self::Map(fields) => {
                let index = fields.iter().position(|&(number, _)| number == step);
                let index = index.unwrap_or_else(|| {
                    fields.push((step, Self::Map(Vec::new())));
                    fields.len() - 1
                });
                fields[index].1.at(rest)
            }
            Self::Array(items) => items[step].at(rest),
            Self::Leaf(_) => panic!("a leaf has no part {step}"),
        }
    }

    /// Visits every value, each after its parts.
    pub(crate) fn visit(&mut self, visit: &mut impl FnMut(&mut Self)) {
        match self {
            Self::Map(fields) => fields.iter_mut().for_each(|(_, value)| value.visit(visit)),
            Self::Array(items) => items.iter_mut().for_each(|item| item.visit(visit)),
            Self::Leaf(_) => {}
        }
        visit(self);
    }
}

/// A snapshot with an edited durable part, and no exact part.
pub(crate) fn edited(snapshot: &[u8], edit: impl FnOnce(&mut Cbor)) -> Vec<u8> {
    let mut durable = Cbor::parse(split(snapshot).0);
    edit(&mut durable);
    joined(&durable.to_bytes(), &[])
}

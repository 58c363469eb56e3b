//! Decodes glTF accessors: typed, strided and possibly sparse arrays in a buffer.

use std::collections::BTreeMap;
use std::rc::Rc;

use gltf::json::accessor::sparse::Sparse;
use gltf::json::accessor::{ComponentType, GenericComponentType, IndexComponentType};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Root};

use super::buffers::Buffers;
use super::index::item;
use crate::error::{Error, Result};
use crate::limits::{TRIANGLES, VERTICES};

/// The numbers decoded from one file: enough for the largest mesh's positions and indices.
const MOST_NUMBERS: u64 = 3 * (VERTICES + TRIANGLES) as u64;

/// Decodes each accessor once, however many primitives share it.
pub(super) struct Accessors<'a> {
    root: &'a Root,
    buffers: Buffers<'a>,
    decoded: BTreeMap<usize, Rc<Vec<f64>>>,
    decoded_numbers: u64,
}

/// The type of an array's elements.
#[derive(Clone, Copy)]
struct Element {
    component: ComponentType,
    width: usize,
    is_normalized: bool,
}

impl<'a> Accessors<'a> {
    pub(super) fn new(root: &'a Root, buffers: Buffers<'a>) -> Self {
        Self { root, buffers, decoded: BTreeMap::new(), decoded_numbers: 0 }
    }

    /// The components of an accessor in order. Each of its elements must have `width` of them.
    pub(super) fn numbers(&mut self, index: usize, width: usize) -> Result<Rc<Vec<f64>>> {
        let accessor = item(&self.root.accessors, index, "accessor")?;
        let within = |error: Error| error.within(format_args!("accessor {index}"));
        let element = match (accessor.component_type, accessor.type_) {
            (Valid(GenericComponentType(component)), Valid(shape))
                if shape.multiplicity() == width =>
            {
                Element { component, width, is_normalized: accessor.normalized }
            }
            _ => return Err(within(Error::invalid("its type does not suit its use"))),
        };
        if !self.decoded.contains_key(&index) {
            let numbers = self.decode(accessor, element).map_err(within)?;
            self.decoded.insert(index, Rc::new(numbers));
        }
        Ok(self.decoded[&index].clone())
    }

    fn decode(&mut self, accessor: &Accessor, element: Element) -> Result<Vec<f64>> {
        let count = accessor.count.0;
        let total = count.saturating_mul(element.width as u64);
        self.decoded_numbers = self.decoded_numbers.saturating_add(total);
        if self.decoded_numbers > MOST_NUMBERS {
            return Err(Error::too_large(format!(
                "its count of {count} is past the limit of {VERTICES} vertices and {TRIANGLES} triangles"
            )));
        }
        let offset = accessor.byte_offset.unwrap_or_default().0;
        let mut numbers = match accessor.buffer_view {
            Some(view) => self.array(view.value(), offset, count, element)?,
            None if accessor.sparse.is_some() => vec![0.0; total as usize],
            None => return Err(Error::invalid("it has no data")),
        };
        if let Some(sparse) = &accessor.sparse {
            self.substitute(sparse, element, &mut numbers)?;
        }
        Ok(numbers)
    }

    fn substitute(&mut self, sparse: &Sparse, element: Element, numbers: &mut [f64]) -> Result<()> {
        let Sparse { count, indices, values, .. } = sparse;
        let fits = count.0 <= (numbers.len() / element.width) as u64;
        let (Valid(IndexComponentType(component)), true) = (indices.component_type, fits) else {
            return Err(Error::invalid("its sparse count or index type is not valid"));
        };
        let index = Element { component, width: 1, is_normalized: false };
        let indices =
            self.array(indices.buffer_view.value(), indices.byte_offset.0, count.0, index)?;
        let values =
            self.array(values.buffer_view.value(), values.byte_offset.0, count.0, element)?;
        for (index, value) in indices.into_iter().zip(values.chunks(element.width)) {
            let target = numbers.chunks_mut(element.width).nth(index as usize);
            let stray = || Error::invalid(format!("the sparse index {index} is out of range"));
            target.ok_or_else(stray)?.copy_from_slice(value);
        }
        Ok(())
    }

    fn array(
        &mut self,
        view: usize,
        offset: u64,
        count: u64,
        element: Element,
    ) -> Result<Vec<f64>> {
        let (bytes, stride) = self.buffers.view(view)?;
        let size = element.component.size() * element.width;
        let stride = stride.filter(|&stride| stride != 0).unwrap_or(size);
        let last = count.saturating_sub(1).saturating_mul(stride as u64).saturating_add(offset);
        if stride < size || last.saturating_add(size as u64) > bytes.len() as u64 {
            return Err(Error::invalid(format!(
                "{count} elements do not fit in buffer view {view}"
            )));
        }
        let elements = bytes[offset as usize..].chunks(stride).take(count as usize);
        let components = elements.flat_map(|bytes| bytes[..size].chunks(element.component.size()));
        Ok(components.map(|bytes| element.number(bytes)).collect())
    }
}

impl Element {
    fn number(self, bytes: &[u8]) -> f64 {
        let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u32::from(byte));
        let (value, largest): (f64, f64) = match self.component {
            ComponentType::F32 => return f32::from_bits(bits).into(),
            ComponentType::I8 => ((bits as i8).into(), i8::MAX.into()),
            ComponentType::U8 => (bits.into(), u8::MAX.into()),
            ComponentType::I16 => ((bits as i16).into(), i16::MAX.into()),
            ComponentType::U16 => (bits.into(), u16::MAX.into()),
            ComponentType::U32 => (bits.into(), u32::MAX.into()),
        };
        if self.is_normalized { (value / largest).max(-1.0) } else { value }
    }
}

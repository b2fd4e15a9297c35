//! A deserializer that makes its data up, and notes what was asked of it.

use std::collections::BTreeMap;

use serde::de::value::Error;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};

/// The way down to a part: each field's or variant's position and name.
type Path = Vec<(usize, &'static str)>;

#[derive(Default)]
struct Tracer {
    path: Path,
    kinds: BTreeMap<Path, String>,
    /// Which variant each enum gets.
    variants: BTreeMap<Path, usize>,
    /// The last enum of this run that has variants yet to be seen.
    unfinished: Option<Path>,
    /// A list has one item, unless its type has refused that.
    lengths: BTreeMap<Path, usize>,
    last_list: Path,
}

/// One line for each part of `T`, indented by its depth.
pub(super) fn outline<T: DeserializeOwned>() -> String {
    let mut tracer = Tracer::default();
    loop {
        tracer.path.clear();
        if let Err(why) = T::deserialize(&mut tracer) {
            let length = tracer.lengths.entry(tracer.last_list.clone()).or_insert(1);
            *length += 1;
            assert!(*length < 1000, "{:?}: {why}", tracer.path);
            tracer.unfinished = None;
        } else if let Some(path) = tracer.unfinished.take() {
            *tracer.variants.entry(path).or_default() += 1;
        } else {
            break;
        }
    }
    let line = |(path, kind): (&Path, &String)| {
        let name = path.last().map_or("", |&(_, name)| name);
        format!("{}{}\n", " ".repeat(path.len()), format!("{name} {kind}").trim())
    };
    tracer.kinds.iter().map(line).collect()
}

impl Tracer {
    fn note(&mut self, kind: impl Into<String>) {
        self.kinds.insert(self.path.clone(), kind.into());
    }

    fn within<R>(
        &mut self,
        part: (usize, &'static str),
        trace: impl FnOnce(&mut Self) -> Result<R, Error>,
    ) -> Result<R, Error> {
        self.path.push(part);
        let value = trace(self)?;
        self.path.pop();
        Ok(value)
    }

    fn parts(&mut self, parts: impl Iterator<Item = (usize, &'static str)>) -> Parts<'_> {
        Parts { tracer: self, parts: Vec::from_iter(parts).into_iter() }
    }
}

macro_rules! leaves {
    ($($method:ident $visit:ident($($value:expr)?),)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.note(&stringify!($method)["deserialize_".len()..]);
            visitor.$visit($($value)?)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &mut Tracer {
    type Error = Error;

    leaves! {
        deserialize_bool visit_bool(true),
        deserialize_u8 visit_u8(1),
        deserialize_u16 visit_u16(1),
        deserialize_u32 visit_u32(1),
        deserialize_u64 visit_u64(1),
        deserialize_u128 visit_u128(1),
        deserialize_i8 visit_i8(1),
        deserialize_i16 visit_i16(1),
        deserialize_i32 visit_i32(1),
        deserialize_i64 visit_i64(1),
        deserialize_char visit_char('a'),
        deserialize_string visit_str(""),
        deserialize_byte_buf visit_bytes(&[]),
        deserialize_unit visit_unit(),
    }

    serde::forward_to_deserialize_any!(f32 f64 str bytes unit_struct identifier ignored_any);

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        panic!("{:?} is of a kind that is not stored", self.path)
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.note("option");
        self.within((0, ""), |tracer| visitor.visit_some(tracer))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let length = self.lengths.get(&self.path).copied().unwrap_or(1);
        self.note(if length == 1 { "list".to_owned() } else { format!("list of {length}") });
        let list = visitor.visit_seq(self.parts(std::iter::repeat_n((0, ""), length)));
        self.last_list = self.path.clone();
        list
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.note("map");
        visitor.visit_map(self.parts(["key", "value"].into_iter().enumerate()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.note("tuple");
        visitor.visit_seq(self.parts((0..length).map(|index| (index, ""))))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.note("struct");
        visitor.visit_seq(self.parts(fields.iter().copied().enumerate()))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.note("enum");
        let index = self.variants.get(&self.path).copied().unwrap_or(0);
        if index + 1 < variants.len() {
            self.unfinished = Some(self.path.clone());
        }
        self.within((index, variants[index]), |tracer| visitor.visit_enum(tracer))
    }
}

impl<'de> de::EnumAccess<'de> for &mut Tracer {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        let index = self.path.last().map_or(0, |&(index, _)| index as u32);
        Ok((seed.deserialize(index.into_deserializer())?, self))
    }
}

impl<'de> de::VariantAccess<'de> for &mut Tracer {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        self.note("");
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_struct(self, "", fields, visitor)
    }
}

struct Parts<'a> {
    tracer: &'a mut Tracer,
    parts: std::vec::IntoIter<(usize, &'static str)>,
}

impl<'de> de::SeqAccess<'de> for Parts<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let part = self.parts.next();
        part.map(|part| self.tracer.within(part, |tracer| seed.deserialize(tracer))).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Parts<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        Ok(self.next_key_seed(seed)?.expect("a key has its value"))
    }
}

//! A level on its way to a browser's worker.

use std::sync::Arc;

use rungs_shared::level::Level;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// With the parts that only a check reads, which a level leaves out when it is stored for play.
pub struct WholeLevel(pub Arc<Level>);

impl Serialize for WholeLevel {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (&*self.0, &self.0.tuning, &self.0.needs).serialize(to)
    }
}

impl<'de> Deserialize<'de> for WholeLevel {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<WholeLevel, D::Error> {
        let (mut level, tuning, needs): (Level, _, _) = Deserialize::deserialize(from)?;
        (level.tuning, level.needs) = (tuning, needs);
        Ok(WholeLevel(Arc::new(level)))
    }
}

//! A zone that sets a switch or shows a message.

use super::Switches;
use super::scene::SceneNode;
use crate::content::ContentError;
use crate::geometry::{Point, Rect, body_at};

/// What a trigger does to its switch. A scene stores the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
enum Effect {
    TurnOn,
    TurnOff,
    OnWhileInside,
}

/// A zone that notices the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trigger {
    /// The path of its node.
    pub node: String,
    pub area: Rect,
    /// The bit of its switch, or zero if it has none.
    pub switch: Switches,
    /// Words or a text key, shown on each entry unless empty.
    pub message: String,
    effect: Effect,
}

impl Trigger {
    pub(super) fn read(
        node: &SceneNode,
        area: Rect,
        switch: Switches,
    ) -> Result<Self, ContentError> {
        let effect = Effect::from_repr(node.get("effect", 0)?);
        Ok(Self {
            node: node.path.clone(),
            area,
            switch,
            message: node.get("message", String::new())?,
            effect: effect.ok_or_else(|| node.error("effect", "must be 0, 1 or 2"))?,
        })
    }

    /// True if a move enters it, false if it leaves it. An arrival in the level comes from nowhere.
    pub(crate) fn crossing(&self, from: Option<Point>, to: Point) -> Option<bool> {
        let holds = |feet| self.area.overlaps(body_at(feet));
        Some(holds(to)).filter(|&inside| inside != from.is_some_and(holds))
    }

    /// The switches after it has been entered or left.
    pub(crate) fn work(&self, entered: bool, thrown: Switches) -> Switches {
        match (self.effect, entered) {
            (Effect::TurnOn | Effect::OnWhileInside, true) => thrown | self.switch,
            (Effect::TurnOff, true) | (Effect::OnWhileInside, false) => thrown & !self.switch,
            (Effect::TurnOn | Effect::TurnOff, false) => thrown,
        }
    }
}

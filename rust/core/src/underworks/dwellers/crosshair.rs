//! Which dweller or object the crosshair is on, and the words for it.

use super::Lurker;
use crate::game::Game;
use crate::phrase::Phrase;
use crate::underworks::area::AreaId;
use crate::underworks::fixtures::{Object, ObjectKind, ObjectState};
use crate::underworks::grid::Tile;
use crate::underworks::targets::Target;

impl Game {
    /// An arm reaches one and a half tiles: to the next tile's middle, but not to the one beyond.
    pub(crate) fn object_in_reach(&self) -> Option<&Object> {
        let pose = self.pose();
        self.present_object(pose.ahead())
            .or_else(|| self.present_object(pose.tile))
    }

    /// The tile of the dweller or object that the use button would act on, for the highlight.
    pub fn targeted_tile(&self) -> Option<Tile> {
        let object = || {
            self.object_in_reach()
                .filter(|object| !self.is_hidden(object))
        };
        let lurker = self.lurker_at(self.pose().ahead());
        lurker
            .map(|lurker| lurker.tile)
            .or_else(|| object().map(|object| object.tile))
    }

    /// That dweller or object in words.
    pub(crate) fn dweller_target(&self) -> Option<Target> {
        let tile = self.targeted_tile()?;
        let target = |about, verb: &str, status: String| {
            let action = Some(Phrase::new(format!("verb.{verb}")));
            Some(Target {
                about,
                action,
                status: Some(Phrase::new(status)),
            })
        };
        if let Some(Lurker { kind, .. }) = self.lurker_at(tile) {
            return target(
                Phrase::new(format!("foe.{kind}")),
                "fight",
                format!("foe.{kind}.hint"),
            );
        }
        let fixture = |id, verb, status| {
            target(
                Phrase::new(format!("fixture.{id}")),
                verb,
                format!("status.{status}"),
            )
        };
        let locked = |id, own_key: &Option<String>| {
            let target = fixture(id, "unlock", "locked")?;
            let fits = |key| Phrase::new("status.key_fits").with_phrase("key", key);
            let status = self.key_for(own_key.as_deref()).map(fits).or(target.status);
            Some(Target { status, ..target })
        };
        let object = self.present_object(tile)?;
        match (&object.kind, self.state_of(object)) {
            (ObjectKind::Door { .. }, _) if self.is_wired(object) => {
                fixture("gate", "try", "wired")
            }
            (ObjectKind::Door { .. }, ObjectState::Open) => fixture("door", "shut", "open"),
            (ObjectKind::Door { key_required, .. }, ObjectState::Locked) => {
                locked("door", key_required)
            }
            (ObjectKind::Door { .. }, _) => fixture("door", "open", "shut"),
            (ObjectKind::Chest { key_required, .. }, ObjectState::Locked) => {
                locked("chest", key_required)
            }
            (ObjectKind::Chest { .. }, ObjectState::Open) => fixture(
                "chest",
                "search",
                if self.has_loot(object) {
                    "open"
                } else {
                    "empty"
                },
            ),
            (ObjectKind::Chest { trapped, .. }, _) => {
                fixture("chest", "open", if *trapped { "trapped" } else { "shut" })
            }
            (ObjectKind::Switch { .. }, ObjectState::Active) => fixture("switch", "pull", "down"),
            (ObjectKind::Switch { .. }, _) => fixture("switch", "pull", "up"),
            (ObjectKind::Npc { .. }, _) => {
                let name = self.name_of(object);
                target(name.clone(), "talk", format!("{}.text", name.key))
            }
            (ObjectKind::Item(stack), _) => {
                target(stack.name(), "take", format!("supply.{}.text", stack.item))
            }
            (ObjectKind::Stairs(to), _) => {
                let verb = if matches!(to.area, AreaId::Maze(_)) {
                    "ascend"
                } else {
                    "descend"
                };
                target(self.sign_to(&to.area), verb, format!("status.{verb}"))
            }
        }
    }

    fn sign_to(&self, area: &AreaId) -> Phrase {
        match area {
            AreaId::Maze(number) => Phrase::new("fixture.stairs_up").with("number", number),
            AreaId::Authored(id) => {
                let name = self.almanac().areas.get(id).map_or(id, |area| &area.name);
                Phrase::new("fixture.stairs").with_phrase("area", self.map_words(name))
            }
        }
    }
}

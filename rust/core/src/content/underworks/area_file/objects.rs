//! `interactiveObjects` and `npcSpawns`.

use std::collections::BTreeMap;

use super::cistern::PartType;
use super::fields::{Field, Fields};
use super::tree::Value;
use super::{Draft, Remark, known_id, layout};
use crate::content::underworks::area::AreaId;
use crate::content::underworks::hero::MAX_GOLD;
use crate::content::underworks::placements::{
    Destination, Object, ObjectKind, ObjectState, STAIRS_KEYS, Stack,
};
use crate::content::underworks::rules::LAST_MAZE;
use crate::content::underworks::tileset::{Behavior, Terrain};
use crate::geometry::grid::{MAX_SIDE, Tile};

#[derive(Clone, Copy, PartialEq)]
enum Type {
    Door,
    Chest,
    Npc,
    Item,
    Stairs,
    Switch,
}

const TYPES: [(&str, Type); 7] = [
    ("door", Type::Door),
    ("closed-door", Type::Door),
    ("chest", Type::Chest),
    ("npc", Type::Npc),
    ("item", Type::Item),
    ("stairs", Type::Stairs),
    ("switch", Type::Switch),
];

const PART_TYPES: [(&str, PartType); 6] = [
    ("wheel", PartType::Wheel),
    ("crate", PartType::Crate),
    ("water", PartType::Water),
    ("drain", PartType::Drain),
    ("plate", PartType::Plate),
    ("gate", PartType::Gate),
];

const STATES: [(&str, ObjectState); 5] = [
    ("closed", ObjectState::Closed),
    ("open", ObjectState::Open),
    ("locked", ObjectState::Locked),
    ("active", ObjectState::Active),
    ("inactive", ObjectState::Inactive),
];

/// A number, or `maze:` and a number, names a maze; anything else an authored area.
pub(crate) fn area_id(field: Field) -> Result<AreaId, Remark> {
    let name = field.text()?;
    // A maze's number may be spelled like any other, such as `2.0`.
    let number = match field.node.value {
        Value::Bare {
            number: Some(number),
            ..
        } => number.to_string(),
        _ => name.strip_prefix("maze:").unwrap_or(&name).to_owned(),
    };
    match number.parse() {
        Ok(number @ 1..=LAST_MAZE) => Ok(AreaId::Maze(number)),
        Ok(_) => Err(field.error(format!("mazes are numbered from 1 to {LAST_MAZE}"))),
        Err(_) if name.is_empty() => Err(field.error(format!("`{}` is empty", field.key))),
        Err(_) => Ok(AreaId::Authored(name)),
    }
}

impl Draft<'_> {
    pub(crate) fn read_objects(&mut self, area: &Fields) -> Result<(), Remark> {
        let mut wired = Vec::new();
        area.each("interactiveObjects", |fields| {
            self.object(fields, &mut wired).map(Some)
        })?;
        area.each("npcSpawns", |fields| {
            let id = self.unique_id("object", fields)?;
            let person = known_id(fields.need("id")?, "person", &self.almanac.cast.people)?;
            let tile = layout::tile(fields, &self.area.squares)?;
            let Some(dialogue) = person else {
                return Ok(None);
            };
            let kind = ObjectKind::person(dialogue);
            self.place(
                Object {
                    id,
                    tile,
                    state: ObjectState::Active,
                    kind,
                },
                fields,
            )
            .map(Some)
        })?;
        for door in wired {
            let id = door.text()?;
            let kind = self.area.fixtures.object(&id).map(|object| &object.kind);
            if !matches!(kind, Some(ObjectKind::Door { .. })) {
                door.warn(format!("unknown door `{id}` is left out"));
            }
        }
        Ok(())
    }

    fn object<'a>(
        &mut self,
        fields: &Fields<'a>,
        wired: &mut Vec<Field<'a>>,
    ) -> Result<(), Remark> {
        let id = self.unique_id("object", fields)?;
        let objects = TYPES.map(|(name, it)| (name, Ok(it)));
        let parts = PART_TYPES.map(|(name, it)| (name, Err(it)));
        let kind = match (fields.need("type")?).choice(&[&objects[..], &parts].concat())? {
            Ok(kind) => kind,
            Err(part) => return self.read_part(part, id, fields),
        };
        let tile = layout::tile(fields, &self.area.squares)?;
        let given = fields
            .get("state")
            .map(|state| state.choice(&STATES))
            .transpose()?;
        let mut read = |data: &Fields<'a>| {
            let state = match (kind, given) {
                (Type::Door | Type::Chest, _) => latch(data, given)?,
                (Type::Switch, Some(ObjectState::Active | ObjectState::Open)) => {
                    ObjectState::Active
                }
                (Type::Switch, _) => ObjectState::Inactive,
                _ => ObjectState::Active,
            };
            if kind == Type::Switch {
                wired.extend(data.list("opens")?);
            }
            Ok(self.object_kind(kind, &id, data)?.map(|kind| (state, kind)))
        };
        let found = match fields.get("data") {
            Some(data) => data.map(read)?,
            None => read(&Fields::none(fields.whole))?,
        };
        found.map_or(Ok(()), |(state, kind)| {
            self.place(
                Object {
                    id,
                    tile,
                    state,
                    kind,
                },
                fields,
            )
        })
    }

    fn object_kind(
        &mut self,
        kind: Type,
        id: &str,
        data: &Fields,
    ) -> Result<Option<ObjectKind>, Remark> {
        let almanac = self.almanac;
        let key = || optional_id(data.get("keyRequired"), "item", &almanac.hero.supplies);
        Ok(match kind {
            Type::Door => Some(ObjectKind::Door {
                key_required: key()?,
                secret: data.flag("secret", false)?,
            }),
            Type::Chest => Some(ObjectKind::Chest {
                key_required: key()?,
                trapped: data.flag("trapped", false)?,
                gold: data
                    .get("gold")
                    .map_or(Ok(0), |gold| gold.number(0..=MAX_GOLD as i32))?
                    as u32,
                items: [self.stacks(data, "items")?, self.stacks(data, "lootTable")?].concat(),
            }),
            Type::Npc => Some(ObjectKind::Npc {
                dialogue: data.text("dialogue")?.unwrap_or_else(|| id.to_owned()),
                shop_inventory: Vec::from_iter(
                    self.stacks(data, "shopInventory")?
                        .into_iter()
                        .map(|stack| stack.item),
                ),
                quest_id: optional_id(data.get("questId"), "quest", &almanac.cast.quests)?,
            }),
            Type::Item => self.stack(data)?.map(ObjectKind::Item),
            Type::Stairs if data.get(STAIRS_KEYS[0]).is_none() => {
                data.whole
                    .warn(format!("stairs with no `{}` are left out", STAIRS_KEYS[0]));
                None
            }
            Type::Stairs => Some(ObjectKind::Stairs(self.destination(data, STAIRS_KEYS)?)),
            Type::Switch => Some(ObjectKind::Switch {
                opens: data
                    .list("opens")?
                    .iter()
                    .map(Field::text)
                    .collect::<Result<_, _>>()?,
                variable_name: data.text("variableName")?,
            }),
        })
    }

    /// A list whose entries are an item's id, or its `itemId` and `quantity`.
    fn stacks(&self, data: &Fields, key: &str) -> Result<Vec<Stack>, Remark> {
        let stack = |entry: Field| match entry.node.value {
            Value::Map(_) => entry.map(|fields| self.stack(fields)),
            _ => self.some_of(entry, 1),
        };
        data.list(key)?
            .into_iter()
            .filter_map(|entry| stack(entry).transpose())
            .collect()
    }

    fn stack(&self, fields: &Fields) -> Result<Option<Stack>, Remark> {
        let count = fields
            .get("quantity")
            .map_or(Ok(1), |count| count.number(1..=99))?;
        self.some_of(
            fields.get("id").map_or_else(|| fields.need("itemId"), Ok)?,
            count as u32,
        )
    }

    fn some_of(&self, item: Field, count: u32) -> Result<Option<Stack>, Remark> {
        Ok(known_id(item, "item", &self.almanac.hero.supplies)?.map(|item| Stack { item, count }))
    }

    pub(crate) fn destination(
        &mut self,
        fields: &Fields,
        keys: [&str; 4],
    ) -> Result<Destination, Remark> {
        let [area, x, y, facing] = keys;
        let along = |key| fields.need(key)?.number(0..=MAX_SIDE - 1);
        let has_tile = fields.get(x).or(fields.get(y)).is_some();
        let area = fields.need(area)?;
        let destination = Destination {
            area: area_id(area)?,
            tile: if has_tile {
                Some(Tile::new(along(x)?, along(y)?))
            } else {
                None
            },
            facing: fields.get(facing).map(layout::direction).transpose()?,
        };
        if has_tile && matches!(destination.area, AreaId::Maze(_)) {
            return Err(area.error(format!(
                "a maze differs from game to game: leave out `{x}` and `{y}`"
            )));
        }
        self.links.push((area.node.line, destination.clone()));
        Ok(destination)
    }

    fn place(&mut self, object: Object, fields: &Fields) -> Result<(), Remark> {
        let Object { id, tile, kind, .. } = &object;
        if let Some(other) = self.area.fixtures.object_at(*tile) {
            return Err(fields
                .whole
                .error(format!("`{id}` is on the same tile as `{}`", other.id)));
        }
        let solid = !matches!(kind, ObjectKind::Item(_) | ObjectKind::Stairs(_));
        if solid && *tile == self.area.spawn.tile {
            return Err(fields
                .whole
                .error(format!("`{id}` stands on the player spawn")));
        }
        match (kind, self.area.behavior(*tile)) {
            (ObjectKind::Door { .. }, Behavior::Wall) => {
                self.area.squares[*tile].terrain = Terrain::DOOR;
            }
            (ObjectKind::Switch { .. }, _) => {}
            (_, Behavior::Wall) => fields.whole.warn(format!("`{id}` is inside a wall")),
            _ => {}
        }
        self.area.fixtures.objects.push(object);
        Ok(())
    }
}

/// The first state of a door or chest: a key or `locked` locks one that is not open.
fn latch(data: &Fields, given: Option<ObjectState>) -> Result<ObjectState, Remark> {
    let locked = data.flag("locked", data.get("keyRequired").is_some())?;
    Ok(match given {
        Some(state @ (ObjectState::Open | ObjectState::Locked)) => state,
        _ if locked => ObjectState::Locked,
        _ => ObjectState::Closed,
    })
}

fn optional_id<T>(
    field: Option<Field>,
    kind: &str,
    table: &BTreeMap<String, T>,
) -> Result<Option<String>, Remark> {
    field.map_or(Ok(None), |field| known_id(field, kind, table))
}

//! The enemies, encounters, arenas and abilities in `assets/underworks/combat.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::arena::{Arena, MAX_FOES};
use super::guardians::GuardianRules;
use super::hero::{HeroRules, StatusEffect};
use crate::parse::{ReadError, counts, known, within};

/// Every number that a fight needs, apart from the hero's own.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bestiary {
    /// How enemies grow, one entry for each stratum.
    pub ranks: Vec<Rank>,
    /// What each ability costs and does.
    pub abilities: BTreeMap<Ability, AbilityRules>,
    /// How many cells a flare reaches.
    pub flare_radius: u32,
    /// For how many rounds it shows up a shade.
    pub lit_rounds: u8,
    /// First-stratum damage to whoever strikes a live enemy.
    pub shock_damage: u32,
    /// The MP that a draining enemy's hit takes.
    pub drained_mp: u32,
    /// How many cells of the water that touches it a drain takes in a round.
    #[serde(default)]
    pub drain_rate: usize,
    /// Kinds of enemy, by id.
    pub kinds: BTreeMap<String, Kind>,
    /// Groups of enemies, by id.
    pub encounters: BTreeMap<String, Encounter>,
    /// Grounds to fight on.
    pub arenas: Vec<Arena>,
}

/// Percentages applied to a kind's numbers in one stratum.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rank {
    hp: u32,
    damage: u32,
    reward: u32,
}

/// Something done with water or light, for MP.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ability {
    /// Soaks the four neighbours and pushes them back.
    Splash,
    /// Cancels the attacks of nearby enemies, and burns and shows up shades.
    Flare,
    /// Soaks the first enemy in a line and pushes it back.
    Jet,
    /// Heals, and washes ailments off.
    Rinse,
}

/// The numbers of an ability.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AbilityRules {
    /// The level at which it is learned.
    pub level: usize,
    /// Its cost.
    pub mp: u32,
    /// Its damage or healing, as a percentage of a blow.
    pub power: u32,
}

/// A kind of enemy.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    /// Full health in the first stratum.
    pub hp: u32,
    /// Steps in a round.
    pub speed: u8,
    /// The distance it likes to keep.
    pub range: u32,
    /// Experience for beating it; it drops as much gold.
    pub reward: u32,
    /// What sets it apart.
    #[serde(default)]
    pub quirks: Vec<Quirk>,
    /// Used in turn, over and over.
    pub attacks: Vec<Attack>,
    /// A built-in sprite or a `res://` PNG, in place of `foe/ID`.
    pub sprite: Option<String>,
}

/// A rule that one kind of enemy brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quirk {
    /// A blow from the front does 1 damage.
    Shelled,
    /// A blow does 1 damage unless a flare has lit it.
    Shade,
    /// A blow shocks the hero; water does double damage, and carries its attacks.
    Live,
    /// Heals by the damage it does to the hero.
    Thirsty,
    /// Its hits also take MP.
    Draining,
    /// Its attack goes off when it is beaten.
    Volatile,
    /// Cannot be pushed.
    Heavy,
    /// Is large, and in a guardian's fight is what the phase's aim is about.
    Guardian,
}

/// One attack of an enemy.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// The cells it hits.
    pub shape: Shape,
    /// Damage in the first stratum.
    #[serde(default)]
    pub damage: u32,
    /// An ailment it leaves.
    pub inflicts: Option<StatusEffect>,
}

/// The cells that an attack hits.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// The cell ahead.
    Jab,
    /// The three cells ahead.
    Sweep,
    /// All eight neighbours.
    Ring,
    /// All eight neighbours, and it is gone.
    Burst,
    /// A line, up to the first body.
    Bolt,
    /// A line that it runs along. Hitting a wall instead of a body hurts it.
    Charge,
    /// Four lines.
    Cross,
    /// A distant cell and its four neighbours.
    Lob,
    /// No cells: it calls an enemy of this kind.
    Summon(String),
}

/// A group of enemies met together.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    /// Their kinds. The first gives the group its face.
    pub foes: Vec<String>,
    /// Supplies won.
    #[serde(default)]
    pub items: Vec<String>,
    /// A board, phases and a prize, if this is a guardian's fight.
    pub guardian: Option<GuardianRules>,
}

impl Ability {
    /// The name used in text keys and for icons.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Shape {
    /// The name used in text keys.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Jab => "jab",
            Self::Sweep => "sweep",
            Self::Ring => "ring",
            Self::Burst => "burst",
            Self::Bolt => "bolt",
            Self::Charge => "charge",
            Self::Cross => "cross",
            Self::Lob => "lob",
            Self::Summon(_) => "summon",
        }
    }
}

impl Kind {
    /// Whether it has a quirk.
    pub fn is(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }
}

/// `percent` of `amount`, to the nearest whole.
pub(crate) fn scaled(amount: u32, percent: u32) -> u32 {
    (amount * percent + 50) / 100
}

impl Bestiary {
    /// The name of the picture of a kind.
    pub fn sprite(&self, kind: &str) -> String {
        let chosen = self.kinds.get(kind).and_then(|kind| kind.sprite.clone());
        chosen.unwrap_or_else(|| format!("foe/{kind}"))
    }

    /// Full health of a kind at a rank.
    pub fn full_hp(&self, kind: &str, rank: usize) -> u32 {
        scaled(self.kinds[kind].hp, self.ranks[rank].hp)
    }

    /// First-stratum damage as it is at a rank.
    pub fn damage(&self, damage: u32, rank: usize) -> u32 {
        scaled(damage, self.ranks[rank].damage)
    }

    /// Experience, and gold, for winning an encounter.
    pub fn reward(&self, encounter: &str, rank: usize) -> u32 {
        let foes = self.encounters[encounter].foes.iter();
        scaled(
            foes.map(|kind| self.kinds[kind].reward).sum(),
            self.ranks[rank].reward,
        )
    }

    pub(crate) fn check(&self, hero: &HeroRules) -> Result<(), ReadError> {
        counts("ranks", &self.ranks, 1..=99)?;
        counts("arenas", &self.arenas, 1..=99)?;
        for (index, rank) in self.ranks.iter().enumerate() {
            within(format!("ranks[{index}].hp"), rank.hp, 50..=10_000)?;
            within(format!("ranks[{index}].damage"), rank.damage, 50..=10_000)?;
            within(format!("ranks[{index}].reward"), rank.reward, 0..=10_000)?;
        }
        for (ability, rules) in &self.abilities {
            let field = |name| format!("abilities.{}.{name}", ability.id());
            within(field("level"), rules.level, 1..=hero.levels.len())?;
            within(field("mp"), rules.mp, 0..=99)?;
            within(field("power"), rules.power, 0..=1000)?;
        }
        within("flare_radius", self.flare_radius, 1..=9)?;
        within("lit_rounds", self.lit_rounds, 1..=99)?;
        within("shock_damage", self.shock_damage, 0..=99)?;
        within("drained_mp", self.drained_mp, 0..=99)?;
        for (id, kind) in &self.kinds {
            let field = |name| format!("kinds.{id}.{name}");
            within(field("hp"), kind.hp, 1..=999)?;
            within(field("range"), kind.range, 1..=9)?;
            within(field("reward"), kind.reward, 0..=999)?;
            counts(field("attacks"), &kind.attacks, 1..=99)?;
            for attack in &kind.attacks {
                within(field("attacks.damage"), attack.damage, 0..=99)?;
                if let Shape::Summon(minion) = &attack.shape {
                    known(field("attacks"), minion, &self.kinds)?;
                }
            }
        }
        for (id, encounter) in &self.encounters {
            let field = |name| format!("encounters.{id}.{name}");
            counts(field("foes"), &encounter.foes, 1..=MAX_FOES)?;
            for kind in &encounter.foes {
                known(field("foes"), kind, &self.kinds)?;
            }
            for item in &encounter.items {
                known(field("items"), item, &hero.supplies)?;
            }
            if let Some(guardian) = &encounter.guardian {
                guardian.check(&field("guardian"), &encounter.foes, self)?;
                let mut prizes = guardian.prizes.iter();
                if let Some(prize) = prizes.find(|it| !hero.fittings.contains_key(it)) {
                    let cause = format!("hero.json has no fitting `{}`", prize.id());
                    return Err(ReadError::new(field("guardian.prizes"), cause));
                }
            }
        }
        Ok(())
    }
}

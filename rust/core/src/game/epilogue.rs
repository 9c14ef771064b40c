//! What the ending says of this game in particular: the pieces held, the staff, and what was built.

use super::Game;
use crate::content::underworks::people::Person;
use crate::phrase::Phrase;
use crate::underworks::ARTIFACT_PIECES;

/// What became of somebody or something.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sequel {
    /// The name of a sprite.
    pub sprite: String,
    pub words: Phrase,
}

/// The parts of the ending that depend on how the game was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Epilogue {
    /// What the Guest says of its key.
    pub key: Phrase,
    pub staff: Vec<Sequel>,
    pub buildings: Vec<Sequel>,
}

impl Game {
    /// The epilogue as things stand.
    pub fn epilogue(&self) -> Epilogue {
        let (below, content) = (self.underworks(), self.content());
        let pieces = self.state().underworks.pieces(below.rules()).len();
        let key = match pieces {
            0 => "ending.key.none",
            ARTIFACT_PIECES => "ending.key.all",
            _ => "ending.key.some",
        };
        let cast = &below.data().cast;
        let fate_of = |(id, person): (&String, &Person)| {
            let fate = person.fates.iter().find(|it| below.all_hold(&it.when))?;
            Some(Sequel {
                sprite: cast.sprite(id),
                words: Phrase::new(format!("fate.{id}.{}", fate.topic)),
            })
        };
        let built = (0..content.pools.len()).filter_map(|pool| self.surface().built(pool));
        let buildings = built.map(|ware| {
            let ware = &content.wares[ware];
            let key = format!("fate.{}", ware.id);
            let is_told = content.english.contains_key(key.as_str());
            Sequel {
                sprite: format!("build/{}", ware.id),
                words: Phrase::new(if is_told { &key } else { "fate.building" })
                    .with_phrase("name", ware.name.clone()),
            }
        });
        Epilogue {
            key: (Phrase::new(key).with("held", pieces)).with("missing", ARTIFACT_PIECES - pieces),
            staff: cast.people.iter().filter_map(fate_of).collect(),
            buildings: buildings.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::underworks::people::Stage;
    use crate::underworks::state::MazeRecord;
    use crate::underworks::tests::CONTENT;

    #[test]
    fn the_ending_knows_the_pieces_held_and_the_staff_helped() {
        let mut game = Game::new(CONTENT.clone(), "");
        let before = game.epilogue();
        assert_eq!(
            (before.key.key.as_str(), before.buildings.len()),
            ("ending.key.none", 0)
        );
        let progress = &mut game.state_mut().underworks;
        progress
            .mazes
            .extend([5, 10].map(|it| (it, MazeRecord::spent())));
        progress.dwellers.quests.insert("urn".into(), Stage::Done);
        let after = game.epilogue();
        assert!(
            CONTENT
                .say(&after.key)
                .contains("You have 2 of its pieces, and 3 are")
        );
        let changed = after.staff.iter().filter(|it| !before.staff.contains(it));
        assert_eq!(
            Vec::from_iter(changed.map(|it| &it.words.key)),
            ["fate.maud.helped"]
        );
    }

    #[test]
    fn every_fate_has_its_words() {
        for (id, person) in &CONTENT.underworks.almanac.cast.people {
            for fate in &person.fates {
                let key = format!("fate.{id}.{}", fate.topic);
                assert!(CONTENT.english.contains_key(key.as_str()), "{key}");
            }
        }
    }
}

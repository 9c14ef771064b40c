//! Who can be found where, and who has something to say about a quest.

use crate::content::underworks::people::{Condition, Deed, Person};
use crate::content::underworks::placements::Object;
use crate::content::underworks::rules::MAZES_A_STRATUM;
use crate::phrase::Phrase;
use crate::underworks::View;

/// How a person's quest stands, least pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum QuestNews {
    Underway,
    Offered,
    Ready,
}

impl QuestNews {
    /// The id that text keys and icons use.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// Someone in a maze, or in the staff room below it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resident {
    pub name: Phrase,
    pub news: Option<QuestNews>,
}

impl View<'_> {
    /// The people whom a maze leads to.
    pub fn residents_of(self, maze: u32) -> Vec<Resident> {
        let (data, haunts) = (self.data(), &self.data().haunts);
        let below = (data.areas.ids())
            .filter(|id| haunts.maze_above(id) == Some(maze))
            .filter_map(|id| data.areas.get(id))
            .flat_map(|area| &area.fixtures.objects)
            .filter_map(|object| self.person_of(object));
        let trader = (data.cast.people.get(&haunts.trader))
            .filter(|_| maze % MAZES_A_STRATUM == haunts.trader_in % MAZES_A_STRATUM)
            .map(|person| (haunts.trader.as_str(), person));
        Vec::from_iter(below.chain(trader).map(|(id, person)| Resident {
            name: Phrase::new(format!("person.{id}")),
            news: self.news_from(person),
        }))
    }

    /// How the quest of the person whom an object stands for is going.
    pub fn quest_news(self, object: &Object) -> Option<QuestNews> {
        self.news_from(self.person_of(object)?.1)
    }

    fn news_from(self, person: &Person) -> Option<QuestNews> {
        let deeds = person.topics.values().flatten().flat_map(|it| &it.does);
        let holds = |condition| self.all_hold(&[condition]);
        deeds
            .filter_map(|deed| match deed {
                Deed::Begin(id) if holds(Condition::New(id.clone())) => Some(QuestNews::Offered),
                Deed::Finish(id) if holds(Condition::Ready(id.clone())) => Some(QuestNews::Ready),
                Deed::Finish(id) if holds(Condition::Underway(id.clone())) => {
                    Some(QuestNews::Underway)
                }
                _ => None,
            })
            .max()
    }
}

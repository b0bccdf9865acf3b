//! The app's addresses. They are a lasting promise: people bookmark them.
//! It imports nothing else of the app.

use std::fmt;

use tableside_rules::campaign::{Game, HeroCard};
use tableside_rules::sheet::Mode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Sample(Game),
    /// Creation: of the draft with this id, or else the newest one.
    New(Game, Option<String>),
    Party,
    Fight,
    /// The players' view of a campaign's fight: the one with this id, or else the current one.
    Players(Option<String>),
    /// The journal, open at the session or person with this id.
    Journal(Option<String>),
    Library(LibraryQuery),
    Character(String),
    Share(String),
    /// The live table, for its GM or for a seat.
    Live,
    Join(String),
    Races(Game, RaceQuery),
    /// A game's rules, and what is searched for in them.
    Rules(Game, Option<String>),
    Dice(DiceQuery),
    /// The balance bench, and the arguments of its question.
    Bench(Vec<(String, String)>),
    Campaign,
    Backup,
    Tables,
    /// The editor of one of the current campaign's tables.
    Table(String),
    Unknown(String),
}

/// The race roller's state, as it was typed, so that the page can say what is wrong with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RaceQuery {
    pub region: Option<String>,
    pub d100: Option<String>,
    pub d6: Option<String>,
}

/// Where the library is open: at the entry with this id, or else at the tab of this category.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LibraryQuery {
    pub tab: Option<String>,
    pub entry: Option<String>,
}

/// The dice page's fields, as they were typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DiceQuery {
    pub roll: Option<String>,
    pub at_least: Option<String>,
    pub compare: Option<String>,
}

impl Route {
    pub fn parse(hash: &str) -> Self {
        let address = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        // In dice typed by hand into an address, the + of 3d6+2 is a plus and not a space.
        let query = query.replace('+', if path.contains("dice") { "%2B" } else { "+" });
        let argument = |name: &str| {
            form_urlencoded::parse(query.as_bytes())
                .find(|(key, _)| key == name)
                .map(|(_, value)| value.into_owned())
        };
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        match (&parts[..], parts.first().and_then(|id| Game::with_id(id))) {
            ([], _) => Self::Home,
            (["party"], _) => Self::Party,
            (["fight"], _) => Self::Fight,
            (["fight", "players"], _) => Self::Players(argument("campaign")),
            (["journal"], _) => Self::Journal(argument("page")),
            (["table"], _) => Self::Live,
            (["join", data @ ..], _) => Self::Join(data.join("/")),
            (["library"], _) => {
                Self::Library(LibraryQuery { tab: argument("tab"), entry: argument("entry") })
            }
            (["backup"], _) => Self::Backup,
            (["bench"], _) => {
                Self::Bench(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
            }
            (["campaign"], _) => Self::Campaign,
            (["tables"], _) => Self::Tables,
            (["tables", id], _) => Self::Table((*id).to_owned()),
            (["character", id], _) => Self::Character((*id).to_owned()),
            (["share", data @ ..], _) => Self::Share(data.join("/")),
            (["dice"], _) => Self::Dice(DiceQuery {
                roll: argument("roll"),
                at_least: argument("at-least"),
                compare: argument("compare"),
            }),
            ([_, "sample"], Some(game)) => Self::Sample(game),
            ([_, "new"], Some(game)) => Self::New(game, argument("draft")),
            ([_, "rules"], Some(game)) => Self::Rules(game, argument("q")),
            ([_, "races"], Some(game)) => Self::Races(
                game,
                RaceQuery {
                    region: argument("region"),
                    d100: argument("d100"),
                    d6: argument("d6"),
                },
            ),
            _ => Self::Unknown(address.to_owned()),
        }
    }

    /// Where a character is shown: on their sheet, or in creation if they are not finished.
    pub fn of(hero: &HeroCard) -> Self {
        match hero.mode {
            Mode::Ready => Self::Character(hero.id.clone()),
            _ => Self::New(hero.game, Some(hero.id.clone())),
        }
    }

    /// The library, open at the entry with this id.
    pub fn entry(id: &str) -> Self {
        Self::Library(LibraryQuery { tab: None, entry: Some(id.to_owned()) })
    }

    /// The same for two addresses that one page moves between without being drawn afresh.
    pub fn page(&self) -> Self {
        match self {
            Self::Races(game, _) => Self::Races(*game, RaceQuery::default()),
            Self::Rules(game, _) => Self::Rules(*game, None),
            Self::Dice(_) => Self::Dice(DiceQuery::default()),
            Self::Journal(_) => Self::Journal(None),
            Self::Library(_) => Self::Library(LibraryQuery::default()),
            Self::Bench(_) => Self::Bench(Vec::new()),
            other => other.clone(),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (first, second, query): (&str, &str, &[(&str, &Option<String>)]) = match self {
            Self::Home => ("", "", &[]),
            Self::Party => ("party", "", &[]),
            Self::Fight => ("fight", "", &[]),
            Self::Players(campaign) => ("fight", "players", &[("campaign", campaign)]),
            Self::Journal(page) => ("journal", "", &[("page", page)]),
            Self::Live => ("table", "", &[]),
            Self::Join(data) => ("join", data, &[]),
            Self::Library(LibraryQuery { tab, entry }) => {
                ("library", "", &[("tab", tab), ("entry", entry)])
            }
            Self::Backup => ("backup", "", &[]),
            Self::Campaign => ("campaign", "", &[]),
            Self::Tables => ("tables", "", &[]),
            Self::Table(id) => ("tables", id, &[]),
            Self::Character(id) => ("character", id, &[]),
            Self::Share(data) => ("share", data, &[]),
            Self::Dice(DiceQuery { roll, at_least, compare }) => {
                ("dice", "", &[("roll", roll), ("at-least", at_least), ("compare", compare)])
            }
            Self::Sample(game) => (game.cover().id, "sample", &[]),
            Self::New(game, draft) => (game.cover().id, "new", &[("draft", draft)]),
            Self::Races(game, RaceQuery { region, d100, d6 }) => {
                (game.cover().id, "races", &[("region", region), ("d100", d100), ("d6", d6)])
            }
            Self::Rules(game, query) => (game.cover().id, "rules", &[("q", query)]),
            Self::Bench(question) => {
                out.write_str("#/bench")?;
                return write_query(
                    out,
                    &mut question.iter().map(|(name, value)| (&**name, value)),
                );
            }
            Self::Unknown(address) => return write!(out, "#{address}"),
        };
        write!(out, "#/{first}{}{second}", if second.is_empty() { "" } else { "/" })?;
        write_query(
            out,
            &mut query.iter().filter_map(|(name, value)| Some((*name, value.as_ref()?))),
        )
    }
}

fn write_query(
    out: &mut fmt::Formatter,
    pairs: &mut dyn Iterator<Item = (&str, &String)>,
) -> fmt::Result {
    let encoded = |text: &str| {
        form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>().replace('+', "%20")
    };
    for (place, (name, value)) in pairs.enumerate() {
        write!(out, "{}{}={}", if place == 0 { '?' } else { '&' }, encoded(name), encoded(value))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_published_addresses_print_as_they_parse() {
        for address in [
            "#/",
            "#/medjan/sample",
            "#/medjan/new",
            "#/medjan/new?draft=abc",
            "#/arda/rules",
            "#/arda/rules?q=chain%20armour",
            "#/party",
            "#/fight",
            "#/fight/players?campaign=abc",
            "#/table",
            "#/join/abc",
            "#/backup",
            "#/bench",
            "#/bench?game=medjan&classes=Dark%20Knight%2CRogue",
            "#/campaign",
            "#/tables",
            "#/tables/wounds",
            "#/character/abc123",
            "#/share/1xyz",
            "#/medjan/races?region=Mesagea&d100=68",
            "#/medjan/races?region=Palatine%20Kingdoms&d100=95&d6=4",
            "#/dice?roll=3d6%2B2&at-least=11&compare=d20",
        ] {
            let route = Route::parse(address);
            assert!(!matches!(route, Route::Unknown(_)), "{address}");
            assert_eq!(route.to_string(), address);
        }
    }

    #[test]
    fn a_plus_is_a_space_in_a_region_and_a_plus_in_dice() {
        let Route::Races(_, query) = Route::parse("#/medjan/races?region=North+Emerya") else {
            panic!()
        };
        assert_eq!(query.region.as_deref(), Some("North Emerya"));
        assert_eq!(
            Route::parse("#/dice?roll=3d6+2"),
            Route::Dice(DiceQuery { roll: Some("3d6+2".into()), ..DiceQuery::default() })
        );
    }

    #[test]
    fn anything_else_is_unknown() {
        for address in ["#/chess/new", "#/party/extra", "#/medjan", "#nonsense"] {
            assert!(matches!(Route::parse(address), Route::Unknown(_)), "{address}");
        }
    }
}

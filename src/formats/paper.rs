//! A sheet with nothing left to tap: what is printed, and what is copied as Markdown.

use tableside_rules::sheet::{Block, Field, Input, OnPaper, Row, Section, Sheet, Stat, Trauma};

/// In a list of counters longer than this, those at 0 are left out.
const FEW_COUNTERS: usize = 5;

#[derive(Default)]
pub struct Paper {
    pub name: String,
    pub standing: String,
    /// What is rubbed out most: pools and meters.
    pub tracks: Vec<Fact>,
    pub parts: Vec<Part>,
    pub notes: String,
}

#[derive(Default)]
pub struct Part {
    pub heading: String,
    pub note: String,
    pub scores: Vec<Fact>,
    /// Short enough to stand side by side.
    pub figures: Vec<Fact>,
    pub lines: Vec<Fact>,
    pub remarks: Vec<String>,
    /// It is a list, which play may add to.
    pub grows: bool,
}

#[derive(PartialEq)]
pub struct Fact {
    pub label: String,
    pub value: String,
    pub detail: String,
}

fn fact(label: &str, value: &str, detail: &str) -> Fact {
    Fact { label: label.to_owned(), value: value.to_owned(), detail: detail.to_owned() }
}

fn dotted(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

impl Paper {
    pub fn of(sheet: &Sheet, game: &str) -> Self {
        let summary = &sheet.summary;
        let standing = dotted(&[&summary.line, &summary.rank, game]);
        let mut paper = Self { name: sheet.name.clone(), standing, ..Self::default() };
        for pool in &summary.pools {
            let half = if pool.and_a_half { ".5" } else { "" };
            paper.tracks.push(fact(
                pool.label,
                &format!("{}{half} / {}", pool.current, pool.max),
                "",
            ));
        }
        let lines = summary.chips.iter().map(|chip| fact(&chip.label, "", &chip.detail)).collect();
        paper.parts.push(Part {
            heading: "Conditions".to_owned(),
            lines,
            grows: true,
            ..Part::default()
        });
        for section in sheet.tabs.iter().flat_map(|tab| &tab.sections) {
            paper.add(section);
        }
        paper
    }

    fn add(&mut self, section: &Section) {
        let heading = section.heading.clone();
        let is_repeat =
            !heading.is_empty() && self.parts.iter().any(|part| part.heading == heading);
        let note = match section.on_paper {
            OnPaper::Whole if !is_repeat => section.note.clone(),
            OnPaper::WithoutNote => String::new(),
            _ => return,
        };
        let mut part = Part { heading, note, ..Part::default() };
        for block in &section.blocks {
            self.add_block(&mut part, block);
        }
        let is_printed = |fact: &Fact| {
            self.parts
                .iter()
                .any(|earlier| earlier.figures.contains(fact) || earlier.scores.contains(fact))
        };
        part.figures.retain(|fact| !is_printed(fact));
        let is_empty = part.scores.is_empty() && part.figures.is_empty() && part.lines.is_empty();
        // Words that stand alone, or in a fold, only say what to tap. An empty list has them.
        if is_empty || section.folded {
            part.grows |= !std::mem::take(&mut part.remarks).is_empty();
        }
        if !is_empty || !part.heading.is_empty() && (part.grows || !part.note.is_empty()) {
            part.grows |= is_empty;
            self.parts.push(part);
        }
    }

    fn add_block(&mut self, part: &mut Part, block: &Block) {
        let stat = |stat: &Stat| {
            let bonus = stat.roll.as_ref().map_or("", |roll| &roll.caption);
            fact(&stat.number.label, &stat.value, bonus)
        };
        match block {
            Block::Scores(stats) => part.scores.extend(stats.iter().map(stat)),
            Block::Derived(stats) => part.figures.extend(stats.iter().map(stat)),
            Block::Rows(rows) => {
                part.lines.extend(rows.iter().map(line));
                part.grows = true;
            }
            Block::Tiles(tiles) => {
                for tile in tiles.iter().filter(|tile| !tile.caption.is_empty()) {
                    part.figures.push(fact(&tile.label, &tile.caption, ""));
                }
            }
            Block::Picks(picks) => {
                for pick in picks.iter().filter(|pick| pick.selected) {
                    part.figures.push(fact(&pick.title, "✓", ""));
                }
            }
            Block::Counters(all) => {
                for counter in
                    all.iter().filter(|each| each.value != "0" || all.len() <= FEW_COUNTERS)
                {
                    let most = if counter.detail.starts_with("of ") { &counter.detail } else { "" };
                    let value = [&counter.value, " ", most].concat();
                    part.figures.push(fact(&counter.label, value.trim_end(), ""));
                }
            }
            Block::Fields(_, fields) => {
                for field in fields {
                    match field.input {
                        Input::Lines if field.key == "notes" => self.notes.clone_from(&field.value),
                        Input::Secret => {}
                        _ if field.phrase.is_some() => {}
                        _ => part.figures.extend(filled_in(field)),
                    }
                }
            }
            Block::Note(_, text) => part.remarks.push(text.clone()),
            Block::Trauma(trauma) => self.add_meter(trauma),
            _ => {}
        }
    }

    fn add_meter(&mut self, trauma: &Trauma) {
        self.tracks.retain(|track| track.label != trauma.label);
        self.tracks.push(fact(
            trauma.label,
            &format!("{} / {}", trauma.value, trauma.limit),
            trauma.state,
        ));
        for tally in &trauma.tallies {
            if self.tracks.iter().all(|track| track.label != tally.label) {
                self.tracks.push(fact(
                    tally.label,
                    &format!("{} / {}", tally.filled, tally.of),
                    "",
                ));
            }
        }
    }

    /// With no tables, which few chats can show. The notes stay as they were typed.
    pub fn markdown(&self) -> String {
        let mut text = format!("# {}\n\n{}\n", escaped(&self.name), escaped(&self.standing));
        let list = |text: &mut String, facts: &[Fact], side_by_side: bool| {
            let mut items = Vec::new();
            for Fact { label, value, detail } in
                facts.iter().filter(|fact| !side_by_side || !fact.value.is_empty())
            {
                let item =
                    format!("**{}** {}", escaped(label.trim()), escaped(&dotted(&[value, detail])));
                items.push(item.trim_end().to_owned());
            }
            if !items.is_empty() {
                let (start, between) = if side_by_side { ("", " · ") } else { ("- ", "\n- ") };
                *text += &format!("\n{start}{}\n", items.join(between));
            }
        };
        list(&mut text, &self.tracks, false);
        for part in &self.parts {
            let mut body = String::new();
            for remark in
                [&part.note].into_iter().chain(&part.remarks).filter(|remark| !remark.is_empty())
            {
                body += &format!("\n{}\n", escaped(remark));
            }
            list(&mut body, &part.scores, true);
            list(&mut body, &part.figures, true);
            list(&mut body, &part.lines, false);
            if !body.is_empty() && !part.heading.is_empty() {
                text += &format!("\n## {}\n", escaped(&part.heading));
            }
            text += &body;
        }
        if !self.notes.trim().is_empty() {
            text += &format!("\n## Notes\n\n{}\n", self.notes.trim());
        }
        text
    }
}

/// A row, with those of its buttons that hold a number or are switched on.
fn line(row: &Row) -> Fact {
    let has_number = |text: &str| text.bytes().any(|byte| byte.is_ascii_digit());
    let (rank, mark) = if has_number(&row.badge) { (&*row.badge, "") } else { ("", &*row.badge) };
    let mut value = rank.to_owned();
    for button in &row.buttons {
        let words = format!("{} {}", button.label, button.caption);
        if button.pressed == Some(true) || button.opens && has_number(&words) {
            value = dotted(&[&value, words.trim_end()]);
        }
    }
    fact(&row.title, &value, &dotted(&[&row.detail, mark, &row.warning]))
}

fn filled_in(field: &Field) -> Option<Fact> {
    let value = match &field.input {
        Input::Entry(_) => return None,
        Input::Toggle => (field.value == "true").then_some("✓")?.to_owned(),
        Input::One(choices) | Input::Many(choices) => {
            let chosen =
                choices.iter().filter(|choice| field.value.split(',').any(|id| id == choice.id));
            Some(dotted(&chosen.map(|choice| choice.label.as_str()).collect::<Vec<_>>()))
                .filter(|labels| !labels.is_empty())?
        }
        _ => field.value.clone(),
    };
    Some(fact(&field.label, &value, ""))
}

fn escaped(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.chars() {
        if "\\`*_[]<>~|#".contains(letter) {
            plain.push('\\');
        }
        plain.push(if letter == '\n' { ' ' } else { letter });
    }
    plain
}

#[cfg(test)]
mod tests {
    use tableside_rules::campaign::{Command, Game, Library, Transcript};

    use super::*;

    fn run(library: &mut Library, subject: &str, command: Command) -> String {
        let applied = library.apply(subject, &command, &Transcript::app_dice(7)).unwrap();
        library.commit(applied.changes);
        applied.opened.map(|key| key.id).unwrap_or_default()
    }

    fn sample(game: Game) -> (Library, Vec<String>) {
        let mut library = Library::default();
        run(&mut library, game.cover().id, Command::new("sample"));
        let heroes = library.campaigns().remove(0).heroes.into_iter().map(|hero| hero.0).collect();
        (library, heroes)
    }

    #[test]
    fn every_sample_hero_keeps_the_screens_numbers_and_none_of_its_hints() {
        for &game in Game::ALL {
            let (library, heroes) = sample(game);
            assert_eq!(heroes.len(), 4);
            for id in heroes {
                let sheet = library.sheet(&id).unwrap();
                let text = Paper::of(&sheet, game.cover().name).markdown();
                let life = &sheet.summary.pools[0];
                assert!(
                    text.contains(&format!("- **{}** {} / {}", life.label, life.current, life.max)),
                    "{text}"
                );
                for block in sheet.tabs[0].sections.iter().flat_map(|section| &section.blocks) {
                    let (Block::Scores(stats) | Block::Derived(stats)) = block else { continue };
                    for stat in stats {
                        assert!(
                            text.contains(&format!("**{}** {}", stat.number.label, stat.value)),
                            "{text}"
                        );
                    }
                }
                assert!(!text.contains("Tap "), "{text}");
            }
        }
    }

    #[test]
    fn a_name_is_never_read_as_markup_and_notes_stay_as_typed() {
        let (mut library, heroes) = sample(Game::Medaevum);
        run(&mut library, &heroes[0], Command::new("name").with("name", "Žofia *Ёж* & <Co> 🐉"));
        run(&mut library, &heroes[0], Command::new("notes").with("notes", "Owes *Odo*\n- 3 pence"));
        let text = Paper::of(&library.sheet(&heroes[0]).unwrap(), "Medaevum").markdown();
        assert!(text.starts_with("# Žofia \\*Ёж\\* & \\<Co\\> 🐉\n"), "{text}");
        assert!(text.ends_with("## Notes\n\nOwes *Odo*\n- 3 pence\n"), "{text}");
    }
}

//! The whole journal as Markdown, to keep or to print.

use super::mentions::unlinked;
use super::views;
use crate::kit::words::counted_name;
use crate::sheet::Refusal;
use crate::shelf::Shelf;

/// Words that stay words, whatever signs they hold.
fn literal(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        escaped.extend("\\`*_[]<>#!&|~".contains(letter).then_some('\\'));
        escaped.push(if letter == '\n' { ' ' } else { letter });
    }
    escaped
}

/// A recap keeps its own Markdown, but no other reader is to run its HTML or load its images.
fn tamed(recap: &str) -> String {
    let mut tamed = String::new();
    let mut backslashes = 0;
    let plain = unlinked(recap.trim());
    for (at, letter) in plain.char_indices() {
        let rest = &plain[at..];
        let leads_elsewhere = |to: &str| {
            !["http://", "https://"].iter().any(|start| to.trim_start().starts_with(start))
        };
        let is_live = match letter {
            '<' => true,
            '!' => rest.starts_with("!["),
            ']' => rest.strip_prefix("](").or(rest.strip_prefix("]:")).is_some_and(leads_elsewhere),
            _ => false,
        };
        tamed.extend((is_live && backslashes % 2 == 0).then_some('\\'));
        backslashes = if letter == '\\' { backslashes + 1 } else { 0 };
        tamed.push(letter);
    }
    tamed
}

pub(crate) fn markdown(
    shelf: &Shelf,
    campaign: &str,
    for_players: bool,
) -> Result<String, Refusal> {
    let mut blocks = vec![format!("# {}", literal(&shelf.campaign_record(campaign)?.name))];
    for (card, session) in views::numbered(shelf, campaign, for_players) {
        blocks.push(format!("## {}", literal(&card.title)));
        blocks.push(format!("*Session {}, {}*", card.number, card.day.in_words()));
        blocks.push(tamed(&session.notes));
        if !for_players && !session.gm_notes.is_empty() {
            let quoted = tamed(&session.gm_notes).replace('\n', "\n> ");
            blocks.push(format!("> **For the GM**\n>\n> {quoted}"));
        }
    }
    let people = views::known(shelf, campaign, for_players);
    blocks.extend(people.first().map(|_| "## People".to_owned()));
    for person in people.into_iter().rev() {
        let card = views::person_card(person);
        blocks.extend([format!("### {}", literal(&card.name)), literal(&card.line)]);
        let mut traits = views::traits(person);
        traits.extend(views::secrets(person).into_iter().filter(|_| !for_players));
        let lines = traits.iter().map(|(label, text)| format!("- **{label}:** {}", literal(text)));
        blocks.push(lines.collect::<Vec<_>>().join("\n"));
    }
    let stash = views::stash_view(shelf, campaign)?;
    let coins: Vec<String> =
        stash.coins.iter().map(|(count, coin)| format!("{count} {coin}")).collect();
    let items = stash
        .items
        .iter()
        .map(|line| format!("\n- {}", literal(&counted_name(&line.name, line.count))));
    blocks.extend([
        "## Party stash".to_owned(),
        format!("- {}{}", coins.join(" "), items.collect::<String>()),
    ]);
    blocks.retain(|block| !block.is_empty());
    Ok(blocks.join("\n\n") + "\n")
}

//! Entries as CSV that a spreadsheet opens without running any of it.

use std::collections::BTreeMap;

use super::cells::{guarded, shown};
use super::forms::{DATA, DESCRIPTION, EFFECTS, Forms, HIDDEN, NAME, SECRET};
use super::intake::open;
use crate::records::{Article, written};
use crate::sheet::{Category, Input, Packing, Refusal};
use crate::shelf::Shelf;

/// A cell of text.
pub(crate) fn quoted(text: &str) -> String {
    match text {
        "" => String::new(),
        _ => format!("\"{}\"", guarded(text).replace('"', "\"\"")),
    }
}

fn data(article: &Article) -> String {
    let Article { starter, worth, does, body, .. } = article.clone();
    let mut data =
        written(&Article { starter, worth, does, body, ..Article::new(article.category, "") });
    if let Some(fields) = data.as_object_mut() {
        fields.retain(|key, _| key != "id" && key != "name");
    }
    data.to_string()
}

/// Those of the chosen entries that are of one category.
pub(crate) fn as_csv(
    shelf: &Shelf,
    campaign: &str,
    category: Category,
    packing: &Packing,
) -> Result<String, Refusal> {
    let desk = open(shelf, campaign)?;
    let forms = Forms::open(&desk, category)?;
    let mut all = shelf.articles_of(campaign, category);
    all.retain(|one| packing.ids.contains(&one.id));
    if all.is_empty() {
        let kind = category.heading().to_ascii_lowercase();
        return Err(Refusal::new(format!(
            "There are no {kind} to export. Make or choose one first."
        )));
    }
    let (mut headings, mut rows) = (vec![NAME.to_owned(), DESCRIPTION.to_owned()], Vec::new());
    for article in all {
        let mut row = BTreeMap::new();
        for field in forms.all(article)?.into_iter().map(|column| column.field) {
            let is_number = matches!(field.input, Input::Number(..) | Input::Amount(..));
            let number = field.value.parse::<i32>().ok().filter(|_| is_number);
            let cell = number.map_or_else(|| quoted(&shown(&field)), |number| number.to_string());
            if !cell.is_empty() && !headings.contains(&field.label) {
                headings.push(field.label.clone());
            }
            row.insert(field.label, cell);
        }
        let texts = [
            (NAME, article.title()),
            (DESCRIPTION, article.description.clone()),
            (EFFECTS, desk.words().tell(&article.does)),
            (SECRET, article.secret.clone()),
            (HIDDEN, (if article.hidden { "yes" } else { "no" }).to_owned()),
            (DATA, data(article)),
        ];
        row.extend(texts.map(|(heading, text)| (heading.to_owned(), quoted(&text))));
        rows.push(row);
    }
    let last = [Some(EFFECTS), packing.secrets.then_some(SECRET), Some(HIDDEN), Some(DATA)];
    headings.extend(last.into_iter().flatten().map(str::to_owned));
    // Without the byte-order mark, Excel takes it for another encoding.
    let mut csv = String::from('\u{feff}');
    let mut write = |cells: Vec<String>| csv += &(cells.join(",") + "\r\n");
    write(headings.iter().map(|heading| quoted(heading)).collect());
    for mut row in rows {
        write(headings.iter().map(|heading| row.remove(heading).unwrap_or_default()).collect());
    }
    Ok(csv)
}

//! A cell that holds effects, which the editor shows as sentences with blanks.

use crate::kit::Stage;
use crate::records::Workings;
use crate::registry::Game;
use crate::sheet::{Block, Command, Refusal};
use crate::shelf::Shelf;

fn stage(shelf: &Shelf, campaign: &str) -> Result<Box<dyn Stage>, Refusal> {
    let record = shelf.campaign_record(campaign)?;
    Game::saved_as(&record.game)?.rules().open(&record.house, &[])
}

pub(crate) fn cell_sentences(shelf: &Shelf, campaign: &str, cell: &str) -> Vec<Block> {
    let does = Workings::in_cell(cell).unwrap_or_default();
    let editor = |stage: Box<dyn Stage>| stage.vocabulary().editor(&does, &Command::default());
    stage(shelf, campaign).map(editor).unwrap_or_default()
}

pub(crate) fn amended_cell(
    shelf: &Shelf,
    campaign: &str,
    cell: &str,
    command: &Command,
) -> Result<String, Refusal> {
    stage(shelf, campaign)?.vocabulary().edit_cell(cell, command)
}

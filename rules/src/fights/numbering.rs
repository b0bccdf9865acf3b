//! The numbers that tell like foes apart.

use crate::records::Fight;

/// "Rat 3" is a rat, and the third.
pub(crate) fn numbering(name: &str) -> (&str, u32) {
    let numbered = name.rsplit_once(' ').and_then(|(kind, last)| Some((kind, last.parse().ok()?)));
    numbered.unwrap_or((name, 1))
}

/// Gives the foes whom the players have seen the lowest numbers of their kind, so that no gap
/// tells of the others. Nor does a lone "Rat 1", who is just "Rat".
pub(super) fn close_gaps(fight: &mut Fight) {
    let unseen = fight.places.iter().filter(|place| place.unseen);
    let unseen: Vec<&str> = unseen.map(|place| place.id.as_str()).collect();
    let mut kinds: Vec<String> = Vec::new();
    for foe in fight.foes.iter().filter(|foe| unseen.contains(&&*foe.id)) {
        let kind = numbering(&foe.character.name).0.to_owned();
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    for kind in kinds {
        let mut pack: Vec<_> = fight.foes.iter_mut().collect();
        pack.retain(|foe| numbering(&foe.character.name).0 == kind);
        pack.sort_by_cached_key(|foe| numbering(&foe.character.name).1 as usize);
        let mut names: Vec<String> = pack.iter().map(|foe| foe.character.name.clone()).collect();
        let (last, first): (Vec<_>, Vec<_>) =
            pack.into_iter().partition(|foe| unseen.contains(&&*foe.id));
        if first.len() == 1 && numbering(&names[0]).1 == 1 && !names.contains(&kind) {
            names[0] = kind;
        }
        for (foe, name) in first.into_iter().chain(last).zip(names) {
            foe.character.name = name;
        }
    }
}

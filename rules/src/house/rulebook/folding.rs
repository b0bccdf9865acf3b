//! Text as it is compared: whatever its case, accents or spelling.

/// Each plain letter, and the letters that are read as it.
#[rustfmt::skip]
const ACCENTED: [(char, &str); 14] = [
    ('a', "àáâãäåāąÀÁÂÃÄÅĀĄ"), ('c', "çćčÇĆČ"), ('d', "ďĎ"), ('e', "èéêëēęěÈÉÊËĒĘĚ"),
    ('i', "ìíîïīÌÍÎÏĪ"), ('l', "łŁ"), ('n', "ñńňÑŃŇ"), ('o', "òóôõöøōőÒÓÔÕÖØŌŐ"), ('r', "řŘ"),
    ('s', "śšŚŠ"), ('t', "ťŤ"), ('u', "ùúûüūůűÙÚÛÜŪŮŰ"), ('y', "ýÿÝŸ"), ('z', "źżžŹŻŽ"),
];

/// Each stops at the letter that differs, so that a half-typed word is forgiven too.
const SPELLINGS: [(&str, &str); 5] =
    [("izi", "isi"), ("armou", "armo"), ("defenc", "defens"), ("lyz", "lys"), ("ize", "ise")];

/// The words of a text in plain lower case, each after one space.
pub(crate) fn folded(text: &str) -> String {
    let (mut plain, mut in_word) = (String::new(), false);
    for letter in text.chars() {
        let letter = match letter {
            '\'' | '’' | '\u{300}'..='\u{36f}' => continue,
            '0'..='9' | 'a'..='z' | 'A'..='Z' => letter.to_ascii_lowercase(),
            ..='¿' | '×' | '÷' | '\u{2000}'..='\u{22ff}' => {
                in_word = false;
                continue;
            }
            _ => {
                ACCENTED.iter().find(|(_, like)| like.contains(letter)).map_or(letter, |row| row.0)
            }
        };
        if !std::mem::replace(&mut in_word, true) {
            plain.push(' ');
        }
        plain.push(letter);
    }
    for (from, to) in SPELLINGS {
        if plain.contains(from) {
            plain = plain.replace(from, to);
        }
    }
    plain
}

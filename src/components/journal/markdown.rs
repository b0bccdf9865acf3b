//! Markdown, drawn from its events. Whatever is written stays text: no HTML and no image is made.

use leptos::html;
use leptos::prelude::*;
use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag};
use tableside_rules::sheet::Mention;

use super::reader::route_to;
use crate::widgets::link;

/// What is nested deeper than this is drawn flat, since drawing recurses.
const MOST_NESTED: usize = 12;

/// A recap, whose headings stand below its title. `links` says where each `[[name]]` leads.
pub(super) fn recap(text: &str, links: &[(String, Mention)]) -> Vec<AnyView> {
    drawn(text, links, false)
}

/// A text that has a title of its own.
pub(super) fn document(text: &str) -> Vec<AnyView> {
    drawn(text, &[], true)
}

fn drawn(text: &str, links: &[(String, Mention)], has_title: bool) -> Vec<AnyView> {
    let (mut open, mut children, mut too_deep) = (Vec::new(), Vec::new(), 0);
    for event in Parser::new_ext(text, Options::ENABLE_WIKILINKS | Options::ENABLE_STRIKETHROUGH) {
        match event {
            Event::Start(_) if open.len() == MOST_NESTED => too_deep += 1,
            Event::End(_) if too_deep > 0 => too_deep -= 1,
            Event::Start(tag) => open.push((tag, std::mem::take(&mut children))),
            Event::End(_) => {
                if let Some((tag, outer)) = open.pop() {
                    let inner = std::mem::replace(&mut children, outer);
                    children.push(element(&tag, inner, links, has_title));
                }
            }
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => {
                children.push(words.into_string().into_any());
            }
            Event::Code(words) => {
                children.push(html::code().child(vec![words.into_string().into_any()]).into_any())
            }
            Event::SoftBreak | Event::HardBreak => children.push(html::br().into_any()),
            Event::Rule => children.push(html::hr().into_any()),
            _ => {}
        }
    }
    children
}

fn element(
    tag: &Tag,
    children: Vec<AnyView>,
    links: &[(String, Mention)],
    has_title: bool,
) -> AnyView {
    match tag {
        Tag::Paragraph | Tag::HtmlBlock | Tag::CodeBlock(_) => html::p().child(children).into_any(),
        Tag::Heading { level: HeadingLevel::H1, .. } if has_title => html::h1().child(children).into_any(),
        Tag::Heading { level: HeadingLevel::H2, .. } if has_title => html::h2().child(children).into_any(),
        Tag::Heading { .. } => html::h3().child(children).into_any(),
        Tag::BlockQuote(_) => html::blockquote().child(children).into_any(),
        Tag::List(Some(first)) => html::ol().start(first.to_string()).child(children).into_any(),
        Tag::List(None) => html::ul().child(children).into_any(),
        Tag::Item => html::li().child(children).into_any(),
        Tag::Emphasis => html::em().child(children).into_any(),
        Tag::Strong => html::strong().child(children).into_any(),
        Tag::Strikethrough => html::s().child(children).into_any(),
        Tag::Link { link_type: LinkType::WikiLink { .. }, dest_url, .. } => {
            match links.iter().find(|(name, _)| name == dest_url.trim()) {
                Some((_, to)) => link("", route_to(to).to_string(), false, children),
                None => children.into_any(),
            }
        }
        Tag::Link { dest_url, .. } if is_on_the_web(dest_url) => {
            view! { <a href=dest_url.to_string() target="_blank" rel="noopener noreferrer">{children}</a> }.into_any()
        }
        _ => children.into_any(),
    }
}

fn is_on_the_web(address: &str) -> bool {
    let starts = |scheme: &str| {
        address.get(..scheme.len()).is_some_and(|own| own.eq_ignore_ascii_case(scheme))
    };
    starts("https://") || starts("http://")
}

//! What the user wrote between the braces of `day!`.

use crate::Fault;
use crate::tokens::{comma_separated, inside, is_punct, stream};
use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::quote;

pub struct Declaration {
    /// The path of `advent_core`, under whatever name the day knows it.
    pub core: TokenTree,
    /// Pairs of a `cfg` condition in parentheses and `true` or `false`.
    decided: Vec<TokenTree>,
    body: Vec<TokenTree>,
    pub fields: Vec<Field>,
}

pub struct Field {
    pub name: Ident,
    pub value: Vec<TokenTree>,
}

/// An entry of `solvers:`, such as `Ring(parse, part1_ring, part2_ring)`.
pub struct Listed {
    pub name: Ident,
    pub generator: Vec<TokenTree>,
    pub parts: Vec<Vec<TokenTree>>,
}

impl Declaration {
    pub fn parse(input: TokenStream) -> Result<Self, Fault> {
        let tokens: Vec<_> = input.into_iter().collect();
        let malformed = |span| Fault::new(span, "expected fields, as in `year: 2017, day: 1`");
        let [core, decided, body @ ..] = &tokens[..] else {
            return Err(malformed(Span::call_site()));
        };

        let mut fields: Vec<Field> = Vec::new();
        for item in body.split_inclusive(|token| is_punct(token, ',')) {
            match (item, fields.last_mut()) {
                ([TokenTree::Ident(name), colon, value @ ..], _)
                    if is_punct(colon, ':') && !value.first().is_some_and(|t| is_punct(t, ':')) =>
                {
                    fields.push(Field { name: name.clone(), value: value.to_vec() })
                }
                // The comma was inside a value, between a closure's bars or angle brackets.
                (_, Some(field)) => field.value.extend_from_slice(item),
                (_, None) => return Err(malformed(item[0].span())),
            }
        }
        for field in &mut fields {
            field.value.pop_if(|last| is_punct(last, ','));
        }
        let decided = inside(decided, Delimiter::Bracket).unwrap_or_default();
        Ok(Self { core: core.clone(), decided, body: body.to_vec(), fields })
    }

    /// A place in the user's file, for errors about the whole declaration.
    pub fn span(&self) -> Span {
        self.body.first().map_or_else(Span::call_site, TokenTree::span)
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The value of `year` or `day`.
    pub fn number(&self, name: &str) -> Result<u16, Fault> {
        let number = self.field(name).and_then(|f| stream(&f.value).to_string().parse().ok());
        number
            .ok_or_else(|| Fault::new(self.span(), format!("`{name}` must be given, as a number")))
    }

    pub fn listed_solvers(&self) -> Result<Vec<Listed>, Fault> {
        let Some(Field { name, value }) = self.field("solvers") else { return Ok(Vec::new()) };
        let entry = |tokens: &[TokenTree]| {
            let [TokenTree::Ident(name), functions] = tokens else { return None };
            let functions = inside(functions, Delimiter::Parenthesis)?;
            let mut paths = comma_separated(&functions).map(<[_]>::to_vec);
            let listed =
                Listed { name: name.clone(), generator: paths.next()?, parts: paths.collect() };
            (1..=2).contains(&listed.parts.len()).then_some(listed)
        };
        let list = value.first().and_then(|list| inside(list, Delimiter::Bracket));
        list.and_then(|list| comma_separated(&list).map(entry).collect()).ok_or_else(|| {
            Fault::new(name.span(), "expected a list such as `[default(parse, part1, part2)]`")
        })
    }

    /// Whether a `cfg` condition is true, once the compiler has been asked.
    pub fn holds(&self, condition: &TokenStream) -> Option<bool> {
        let unspaced = |tokens: String| tokens.replace(char::is_whitespace, "");
        let asked = unspaced(format!("({condition})"));
        let pair = self.decided.chunks(2).find(|pair| unspaced(pair[0].to_string()) == asked)?;
        Some(pair[1].to_string() == "true")
    }

    /// The declaration again for either value of `condition`, of which the compiler keeps one.
    pub fn once_decided(&self, condition: &TokenStream) -> TokenStream {
        let Self { core, decided, body, .. } = self;
        quote! {
            #[cfg(#condition)]
            #core::macro_support::declare_day! { #core [#(#decided)* (#condition) true] #(#body)* }
            #[cfg(not(#condition))]
            #core::macro_support::declare_day! { #core [#(#decided)* (#condition) false] #(#body)* }
        }
    }
}

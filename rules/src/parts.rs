//! Code that a web page fetches only when it is needed.
//!
//! With the `split` feature, whatever is reached only through a [`part!`] is left out of
//! the page's first download. Without it, every part is there from the start.

use std::pin::Pin;
use std::sync::OnceLock;

#[cfg(feature = "split")]
#[doc(hidden)]
pub use wasm_split_helpers as splitter;

/// Work that gives nothing if the code could not be fetched.
pub type Fetching<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

/// Any part, whatever it holds.
pub type Need = &'static dyn Load;

/// What all parts can do.
pub trait Load: Sync {
    /// Whether its code is here.
    fn is_loaded(&self) -> bool;

    /// Fetches its code. After a failure, the next call tries again.
    fn load(&'static self) -> Fetching<()>;
}

/// A function pointer whose code may not have been fetched yet.
pub struct Part<T>(Source<T>);

enum Source<T> {
    BuiltIn(T),
    Fetched(OnceLock<T>, fn() -> Fetching<T>),
}

impl<T: Copy> Part<T> {
    #[doc(hidden)]
    pub const fn built_in(value: T) -> Self {
        Self(Source::BuiltIn(value))
    }

    #[doc(hidden)]
    pub const fn fetched_by(fetch: fn() -> Fetching<T>) -> Self {
        Self(Source::Fetched(OnceLock::new(), fetch))
    }

    /// `None` until it is loaded.
    pub fn get(&self) -> Option<T> {
        match &self.0 {
            Source::BuiltIn(value) => Some(*value),
            Source::Fetched(value, _) => value.get().copied(),
        }
    }
}

impl<T: Copy + Send + Sync> Load for Part<T> {
    fn is_loaded(&self) -> bool {
        self.get().is_some()
    }

    fn load(&'static self) -> Fetching<()> {
        Box::pin(async {
            if let Source::Fetched(value, fetch) = &self.0 {
                _ = value.set(fetch().await?);
            }
            Some(())
        })
    }
}

#[cfg(not(feature = "split"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __part {
    ($name:ident: $kind:ty = $function:expr) => {{
        static PART: $crate::parts::Part<$kind> = $crate::parts::Part::<$kind>::built_in($function);
        &PART
    }};
}

#[cfg(feature = "split")]
#[doc(hidden)]
#[macro_export]
macro_rules! __part {
    ($name:ident: $kind:ty = $function:expr) => {{
        #[$crate::parts::splitter::wasm_split($name, fallible, wasm_split_path = $crate::parts::splitter)]
        fn door() -> Result<$kind, $crate::parts::splitter::SplitLoaderError> {
            let function: $kind = $function;
            Ok(function)
        }
        static PART: $crate::parts::Part<$kind> =
            $crate::parts::Part::fetched_by(|| Box::pin(async { door().await.ok() }));
        &PART
    }};
}

/// Makes a `&'static Part` of a function. Parts with the same name are fetched together.
///
/// ```
/// use tableside_rules::parts::{Part, part};
///
/// static SHOUT: &Part<fn(&str) -> String> = part!(shouting: fn(&str) -> String = str::to_uppercase);
///
/// assert_eq!(SHOUT.get().map(|shout| shout("hail")).as_deref(), Some("HAIL"));
/// ```
#[doc(inline)]
pub use __part as part;

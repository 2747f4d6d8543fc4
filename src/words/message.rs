use super::Rich;

/// A [`Message`] with named arguments: `message!("page-of", page = 2, pages = 6)`.
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Message {
            id: $id.into(),
            arguments: vec![$((stringify!($name), $crate::words::Argument::from($value))),*],
        }
    };
}

/// A message put into words at once: `say!(words, "page-of", page = 2, pages = 6)`.
macro_rules! say {
    ($words:expr, $($message:tt)+) => {
        $words.say(&message!($($message)+))
    };
}

/// Something to tell the user, not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// An entry of the files in `assets/words/`.
    pub id: std::borrow::Cow<'static, str>,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A whole number, which can choose a plural form.
    Count(usize),
    /// Shown as it is, never read as markup.
    Text(Rich),
    Message(Message),
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! text_arguments {
    ($($text:ty),+) => {$(
        impl From<$text> for Argument {
            fn from(text: $text) -> Self {
                Self::Text(text.into())
            }
        }
    )+};
}
text_arguments!(Rich, &Rich, String, &str);

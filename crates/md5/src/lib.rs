//! MD5 of many short messages at once.

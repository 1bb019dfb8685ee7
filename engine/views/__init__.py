"""All wording: values in, a Message out."""

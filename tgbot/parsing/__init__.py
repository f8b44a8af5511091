"""Readers for what people type. Pure: text in, values or a `Refusal` out."""

"""Puts numbers, dates, signs and abbreviations into words. `spoken_forms` applies the others."""

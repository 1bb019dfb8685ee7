"""Turns picture descriptions into image files."""

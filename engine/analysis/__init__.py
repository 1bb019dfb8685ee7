"""Jobs for the workers, and what is made of their results."""

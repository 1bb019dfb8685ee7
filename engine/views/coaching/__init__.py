"""The coach's words: questions, explanations, reviews and the course."""
